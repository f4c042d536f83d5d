// Editors fade or strike through the text of a diagnostic that has a tag, and list no hint as a problem.
import { isDeepStrictEqual } from 'node:util';
import { type Diagnostic, DiagnosticSeverity, DiagnosticTag } from 'vscode-languageserver';
import { rangeOf } from '../claude/syntax/lines';
import { idleToolsOf, type IdleTool } from '../editing/glance/idle-tools';
import type { Lens } from './lens';

function tagOf({ settings }: Lens, { isRetired }: IdleTool): DiagnosticTag | undefined {
  if (isRetired && settings.strikeRetiredTools !== false) return DiagnosticTag.Deprecated;
  return settings.fadeUnavailableTools === false ? undefined : DiagnosticTag.Unnecessary;
}

/** Tags the finding on each tool that does nothing, or adds a hint where it has none. */
export function withFading(lens: Lens, uri: string, diagnostics: Diagnostic[]): Diagnostic[] {
  const agent = lens.agentAt({ uri });
  if (!agent || !lens.client.capabilities.textDocument?.publishDiagnostics?.tagSupport)
    return diagnostics;
  return idleToolsOf(agent).reduce((all, tool) => {
    const tag = tagOf(lens, tool);
    if (!tag) return all;
    const range = rangeOf(agent.source, tool);
    const finding = all.find((each) => isDeepStrictEqual(each.range, range));
    const hint = {
      range,
      severity: DiagnosticSeverity.Hint,
      source: 'subagent-lens',
      message: tool.reason,
    };
    return [...all.filter((each) => each !== finding), { ...(finding ?? hint), tags: [tag] }];
  }, diagnostics);
}
