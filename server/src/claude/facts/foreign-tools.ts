// Names that people list as tools, and that Claude Code does not have.
import { cached } from '../derived';

/** For each set of Claude Code's tools, the names that other products have for the same job. */
const EQUIVALENTS: readonly (readonly [tools: readonly string[], names: string])[] = [
  [['Read'], 'read readFile readManyFiles viewFile getNotebookSummary readNotebookCellOutput'],
  [['Read'], 'readCellOutput'],
  [['Grep', 'Glob'], 'search codebase codebaseSearch semanticSearch searchResults'],
  [['Grep'], 'usages textSearch grepSearch searchFileContent'],
  [['Glob'], 'fileSearch findTestFiles listDirectory listDir listFiles'],
  [['Edit', 'Write'], 'edit editFiles editFile applyPatch patch'],
  [['Edit'], 'replace searchReplace replaceStringInFile strReplaceEditor'],
  [['Write'], 'new newWorkspace createFile createDirectory writeFile writeToFile'],
  [['NotebookEdit'], 'editNotebook createJupyterNotebook'],
  [['Bash'], 'execute shell terminal terminalCommand runCommands runInTerminal getTerminalOutput'],
  [['Bash'], 'runTasks runTask createAndRunTask runTests runNotebooks runNotebookCell'],
  [['Bash'], 'runShellCommand runTerminalCmd executeCommand'],
  [['WebFetch', 'WebSearch'], 'web'],
  [['WebFetch'], 'fetch fetchWebpage githubRepo'],
  [['WebSearch'], 'googleWebSearch'],
  [['Agent'], 'agent runSubagent customAgent'],
  // These show or drive the editor itself.
  [[], 'vscode vscodeAPI extensions problems changes testFailure openSimpleBrowser think'],
  [[], 'terminalLastCommand terminalSelection getTaskOutput todo todos activePullRequest'],
  [[], 'copilotCodingAgent installExtension getProjectSetupInfo runCommand'],
];

/** Copilot writes a tool of one of these sets as `set/tool`, and an MCP tool as `server/tool`. */
const COPILOT_SETS = /^(agent|edit|execute|read|runCommands|runTasks|search|vscode|web)$/;

const keyOf = (name: string): string => name.toLowerCase().replace(/[#_-]/g, '');

const indexOf = cached(
  (rows: typeof EQUIVALENTS) =>
    new Map(rows.flatMap(([tools, names]) => names.split(' ').map((name) => [keyOf(name), tools]))),
);

const SET_AND_TOOL = /^#?([\w.-]+)\/([\w.-]+|\*)$/;

/** What does the job of another product's tool here: maybe nothing. Absent for any other name. */
export function equivalentsOf(name: string): readonly string[] | undefined {
  const index = indexOf(EQUIVALENTS);
  const [, set = '', tool = ''] = SET_AND_TOOL.exec(name) ?? [];
  if (!set) return index.get(keyOf(name));
  if (COPILOT_SETS.test(set)) return index.get(keyOf(tool)) ?? index.get(keyOf(set));
  // A set such as `publisher.extension` belongs to an extension of VS Code.
  return set.includes('.') ? [] : [`mcp__${set}__${tool}`];
}

/** Programs that an agent runs through Bash. */
export const PROGRAMS =
  /^(git|gh|npm|npx|pnpm|yarn|bun|deno|node|tsc|eslint|prettier|jest|vitest|webpack|vite|python3?|pip3?|uv|poetry|pytest|ruff|mypy|black|go|cargo|rustc|java|maven|mvn|gradle|dotnet|ruby|php|composer|swift|gcc|clang|make|cmake|docker(-compose)?|kubectl|helm|terraform|ansible|aws|az|gcloud|psql|mysql|sqlite3|redis-cli|curl|wget|ssh|jq|sed|awk|cat|find|ls|rg|rm|mv|cp|chmod|sudo|sh|zsh)$/i;
