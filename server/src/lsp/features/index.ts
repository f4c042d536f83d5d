import { sync } from '../sync';
import { codeActions } from './code-actions';
import { completion } from './completion';
import { hover } from './hover';
import { glance } from './glance';
import { navigation } from './navigation';
import { rename } from './rename';
import { toolsPicker } from './tools-picker';
import { tree } from './tree';
import { management } from './management';
import { colors } from './colors';
import { preview } from './preview';
import { creation } from './creation';
import { guards } from './guards';
import { runs } from './runs';

export const FEATURES = [
  sync,
  codeActions,
  completion,
  hover,
  glance,
  navigation,
  rename,
  toolsPicker,
  tree,
  management,
  colors,
  preview,
  creation,
  guards,
  runs,
] as const;
