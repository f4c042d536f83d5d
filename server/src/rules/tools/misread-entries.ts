// Entries that Claude Code splits otherwise than their author did.
import type { Agent } from '../../claude/agents/agent';
import { nodeAt } from '../../claude/syntax/tree';
import { setField } from '../../claude/syntax/yaml-edits';
import { named, textsOf } from '../groups';
import { type Fix, type Report, unsafeFix } from '../rule';
import { reportDead } from './dead-entries';
import { listFix, removalFixes } from './list-fixes';
import { entriesInForce, type ToolField } from './listings';
import { eachListWith, type Misname } from './misnames';
import { isUnclosed, withoutPunctuation } from './punctuation';

function punctuationFix(agent: Agent, field: ToolField, entries: readonly Misname[]): Fix {
  const title = 'Correct the punctuation';
  const value = nodeAt(agent.fields, field);
  const names = new Set(entriesInForce(agent, field).flatMap(withoutPunctuation));
  if (value?.kind !== 'scalar' || value.style === 'block' || names.size === 0)
    return listFix(title, agent, field, entries, withoutPunctuation);
  return unsafeFix(title, agent.source, setField(agent.source, field, [...names].join(', ')));
}

export function checkPunctuation(agent: Agent, report: Report): void {
  eachListWith(agent, 'punctuation', (field, entries) => {
    const isOpen = entries.some(isUnclosed);
    reportDead(agent, report, {
      field,
      entries,
      meant: entries.flatMap(withoutPunctuation),
      problem: isOpen
        ? 'A parenthesis is not closed, so Claude Code takes the rest for one name, of no tool.'
        : `Claude Code splits this list only at commas and spaces, so it reads ${named(textsOf(entries))} and finds no such tool.`,
      advice: isOpen ? 'Close it.' : 'Put only commas between the names.',
      fixes: () => [punctuationFix(agent, field, entries)],
    });
  });
  eachListWith(agent, 'cut', (field, entries) => {
    reportDead(agent, report, {
      field,
      entries,
      meant: entries.flatMap(({ meant }) => meant),
      problem: 'YAML cuts this entry at its commas, and no piece names a tool.',
      advice: 'Put it in quotes.',
      fixes: () => [
        listFix('Put the entry in quotes', agent, field, entries, ({ meant }) => meant),
      ],
    });
  });
  eachListWith(agent, 'spaced', (field, entries) => {
    const meant = entries.flatMap((entry) => entry.meant);
    reportDead(agent, report, {
      field,
      entries,
      meant,
      problem: `Claude Code splits this list at spaces too, so it finds no tool ${named(textsOf(entries), 'or')}.`,
      advice: `Write ${named(meant)}.`,
      fixes: () => [listFix('Remove the space', agent, field, entries, (entry) => entry.meant)],
    });
  });
  eachListWith(agent, 'negation', (field, entries) => {
    reportDead(agent, report, {
      field,
      entries,
      problem: `A tool list has no exceptions, so Claude Code skips ${named(textsOf(entries))}.`,
      advice: 'Name what the agent gets in `tools`, or what it loses in `disallowedTools`.',
      fixes: () => removalFixes(agent, field, entries),
    });
  });
  eachListWith(agent, 'remark', (field, entries) => {
    reportDead(agent, report, {
      field,
      entries,
      problem: 'Claude Code takes each word after the dash for the name of a tool.',
      advice: 'Remove the remark, or start it with `#`.',
      fixes: () => removalFixes(agent, field, entries),
    });
  });
}
