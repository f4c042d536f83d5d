// What changes for an agent that leaves its plugin.
import type { Agent } from '../../claude/agents/agent';

/** No file may have the colons of a plugin's prefix in its name. */
export const unprefixedName = ({ name }: Agent): string => name.slice(name.lastIndexOf(':') + 1);

/** The variables in its text that only a plugin fills in. */
export const pluginVariablesOf = ({ plugin, source }: Agent): string[] => [
  ...new Set(plugin && source.text.match(/\bCLAUDE_PLUGIN_(ROOT|DATA)\b/g)),
];
