import type { Agent } from '../claude/agents/agent';
import { editOf, type Offer, type TextEdit } from '../claude/changes';
import type { SourceFile } from '../claude/host';
import type { Place, Span } from '../claude/syntax/tree';
import type {
  ConfigDocument,
  SettingsDocument,
  SkillDocument,
} from '../claude/workspace/documents';

/** The gravest first. */
export const SEVERITIES = ['error', 'warning', 'information', 'hint'] as const;
export type Severity = (typeof SEVERITIES)[number];

export const isAtLeast = (severity: Severity, floor: Severity): boolean =>
  SEVERITIES.indexOf(severity) <= SEVERITIES.indexOf(floor);

export interface Fix extends Offer {
  /** The meaning is beyond doubt, and no agent that loads changes its tools, rights or model. */
  readonly isSafe: boolean;
  /** It drops something that only this file holds, so it is applied only when a user picks it. */
  readonly isLossy?: boolean;
}

export interface Details {
  /** Milder than the rule's own, for this case. */
  readonly severity?: Severity;
  /** The best first: `--fix` takes only that one. Asked for only when a fix is wanted. */
  readonly fixes?: () => readonly Fix[];
  readonly related?: readonly { readonly place: Place; readonly message: string }[];
  /** All else that we would say of the file follows from this, and is left out. */
  readonly isSoleCause?: boolean;
}

export interface Finding extends Span, Pick<Details, 'fixes' | 'related'> {
  readonly source: SourceFile;
  readonly code: string;
  readonly severity: Severity;
  /** What Claude Code will do, then what to change. */
  readonly message: string;
}

export type Report = (span: Span, message: string, details?: Details) => void;

/** An agent file's text, or files by their path from the project's root (`~/` for the home folder). */
export type Example = string | Readonly<Record<string, string>>;

export interface Examples {
  /** It must give the finding. */
  readonly wrong: Example;
  /** It must give neither that, nor any error or warning. */
  readonly right: Example;
}

export interface Rule {
  /** Named after the problem, not the remedy. */
  readonly code: string;
  /** The gravest that it reports. */
  readonly severity: Severity;
  /** One sentence, for the list of rules. */
  readonly summary: string;
  /** Markdown: what Claude Code does, what to change, and what the fix does. */
  readonly explanation: string;
  /** Made on request, as only its page and the tests need them. */
  readonly examples: () => Examples;
  /** It says nothing where another rule has an error or warning on the same text. */
  readonly isFallback?: boolean;
  /** It reads all agents, so a server that has only just started leaves it for later. */
  readonly readsOthers?: boolean;
  /** It has nothing to say of an agent that fails this. Neighbours that share it share one call. */
  readonly onlyIf?: (agent: Agent) => boolean;

  /** Checks each file among agents, however broken. */
  agentFile?(agent: Agent, report: Report): void;
  /** Checks each file whose fields can be read, and that is meant as an agent. */
  agent?(agent: Agent, report: Report): void;
  settings?(document: SettingsDocument, report: Report): void;
  skill?(document: SkillDocument, report: Report): void;
  config?(document: ConfigDocument, report: Report): void;
}

export function safeFix(title: string, source: SourceFile, ...edits: TextEdit[]): Fix {
  return { title, isSafe: true, changes: [editOf(source, ...edits)] };
}

export function unsafeFix(title: string, source: SourceFile, ...edits: TextEdit[]): Fix {
  return { title, isSafe: false, changes: [editOf(source, ...edits)] };
}

export const lossy = (fix: Fix): Fix => ({ ...fix, isLossy: true });

/** The text of an agent with these further lines of frontmatter, for a rule's examples. */
export function exampleAgent(fields: string, name = 'reviewer'): string {
  const lines = [`name: ${name}`, 'description: Reviews a change.', ...(fields ? [fields] : [])];
  return `---\n${lines.join('\n')}\n---\n\nReview the change.\n`;
}
