// Downloads happen before the first test, so that they count against no test's time.
import { provideChromium, provideCodeServer } from '../../../scripts/editor/programs';

export function setup() {
  provideCodeServer();
  provideChromium();
}
