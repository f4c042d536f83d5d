// All that the preview says of an agent. The page, `show` and `show --json` only lay it out.
import type { Agent } from '../../claude/agents/agent';
import {
  effectiveMode,
  judgedMode,
  RUN_MODE_PHRASES,
  RUN_MODES,
  type RunMode,
} from '../../claude/agents/run-mode';
import { CLAUDE_CODE_VERSION } from '../../claude/facts/version';
import type { Platform } from '../../claude/host';
import { bySetting } from '../../claude/model';
import { backgroundSwitchedOff } from '../../claude/settings/switches';
import { placeOfField } from '../../claude/tools/decision';
import { launches } from '../../claude/tools/resolve';
import { type ContextView, contextView } from './context';
import { type Delegation, delegationOf } from './delegation';
import { type HookItem, hookItems } from './hooks';
import { type Note, noteAt } from './note';
import { type Powers, powersOf } from './powers';
import { type Running, runningOf } from './running';
import { type Standing, standingOf } from './standing';
import { type ToolsView, toolsView } from './tools';
import { folderOption, type Option, platformOption } from './viewpoint';

export interface ModeView extends Powers {
  readonly label: string;
  /** When the agent runs this way. */
  readonly about: Note;
  readonly launches: boolean;
  readonly tools: ToolsView;
  readonly running: Running;
  readonly context: ContextView;
  readonly hooks: readonly HookItem[];
  readonly delegation: Delegation;
}

export interface Preview extends Standing {
  readonly startFolder: Option<string>;
  readonly platform: Option<Platform>;
  readonly claudeCodeVersion: string;
  /** The run mode that the agent is written for. */
  readonly usualMode: RunMode;
  /** Null while none of the file's fields can be read. */
  readonly modes: Record<RunMode, ModeView> | null;
}

const MODES: Record<RunMode, { label: string; about: string }> = {
  background: { label: 'Background', about: 'As a subagent in an interactive session.' },
  foreground: { label: 'Foreground', about: 'As a subagent that its caller waits for.' },
  main: { label: 'Main agent', about: 'As the whole session, with `claude --agent`.' },
};

function aboutMode(agent: Agent, mode: RunMode): Note {
  const { session } = agent;
  const real = effectiveMode(agent, mode);
  if (real === mode) return { text: MODES[mode].about };
  const setting = backgroundSwitchedOff(session);
  const { reason, place } = setting
    ? bySetting(session, setting, real)
    : { reason: 'Set by `background`.', place: placeOfField(agent, 'background') };
  return noteAt(session, `It always runs ${RUN_MODE_PHRASES[real]}. ${reason}`, place);
}

function modeView(agent: Agent, mode: RunMode): ModeView {
  return {
    label: MODES[mode].label,
    about: aboutMode(agent, mode),
    launches: launches(agent, mode),
    ...powersOf(agent, mode),
    tools: toolsView(agent, mode),
    running: runningOf(agent, mode),
    context: contextView(agent, mode),
    hooks: hookItems(agent, mode),
    delegation: delegationOf(agent, mode),
  };
}

export function previewOf(agent: Agent): Preview {
  // With no fields it would seem to have every tool.
  const isUnreadable = agent.fault !== undefined && agent.fields.entries.length === 0;
  const views = RUN_MODES.map((mode) => [mode, modeView(agent, mode)]);
  return {
    ...standingOf(agent),
    startFolder: folderOption(agent.session),
    platform: platformOption(agent.session.workspace.platform),
    claudeCodeVersion: CLAUDE_CODE_VERSION,
    usualMode: judgedMode(agent),
    modes: isUnreadable ? null : (Object.fromEntries(views) as Record<RunMode, ModeView>),
  };
}
