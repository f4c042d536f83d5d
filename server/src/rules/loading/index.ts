import type { Rule } from '../rule';
import { cutOffText } from './cut-off-text';
import { earlyFence, unclosedFrontmatter } from './fence-end';
import { misplacedFrontmatter, missingFrontmatter } from './fence-start';
import { invalidDescription } from './invalid-description';
import { invalidName } from './invalid-name';
import { invalidYaml } from './invalid-yaml';
import { mergeConflict } from './merge-conflict';
import { notAnAgent } from './not-an-agent';
import { invalidManifest, unlistedAgent } from './plugin-manifest';
import { repairedYaml } from './repaired-yaml';
import { typographicCharacter } from './typography';
import { oversizedFile, unreadableFile, wrongExtension } from './unread-file';
import { wrongEncoding } from './wrong-encoding';

/** Causes come before their effects, because the first sole cause is the one that is shown. */
export const loadingRules: readonly Rule[] = [
  notAnAgent,
  wrongExtension,
  invalidManifest,
  unlistedAgent,
  unreadableFile,
  oversizedFile,
  wrongEncoding,
  mergeConflict,
  misplacedFrontmatter,
  missingFrontmatter,
  earlyFence,
  unclosedFrontmatter,
  typographicCharacter,
  invalidYaml,
  cutOffText,
  repairedYaml,
  invalidName,
  invalidDescription,
];
