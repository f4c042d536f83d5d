// After a change to a template or a guard, or to export or import:
//   npx tsx test/support/write-creation-scenarios.ts
//   npm run record -- VERSION '^(templates|export-import|generated-guard-.*)$'
import { creationScenarios } from './creation-scenarios';
import { saveScenario } from '../conformance/fixtures';

creationScenarios().forEach(saveScenario);
