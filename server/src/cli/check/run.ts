import { resolve } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { counted } from '../../claude/wording';
import { findingsFrom } from '../../rules/check';
import { type Finding, type Severity } from '../../rules/rule';
import { COULD_NOT_RUN } from '../exit';
import { print, printNote, shortPath } from '../terminal';
import { openWorkspace, type WorkspaceOptions } from '../workspace-options';
import { describeChange, diffOf } from './diff';
import { planFixes, writeFixes } from './fix';
import { FORMATS } from './formats';
import { findTargets, lockedFolders, type Targets } from './targets';

export interface CheckOptions extends WorkspaceOptions {
  readonly format: keyof typeof FORMATS;
  readonly fix?: boolean;
  readonly unsafeFixes?: boolean;
  readonly diff?: boolean;
  readonly hints?: boolean;
  readonly quiet?: boolean;
  readonly maxWarnings?: number;
  readonly stdinFilename?: string;
}

async function targetsOf(paths: readonly string[], options: CheckOptions): Promise<Targets> {
  const workspace = openWorkspace(options);
  // The other commands load this file for its help text, and need not load `node:v8`.
  const { tuneEngine } = await import('./engine');
  tuneEngine(workspace.host);
  const { stdinFilename } = options;
  if (stdinFilename === undefined) {
    if (paths.includes('-')) throw new Error('Standard input needs --stdin-filename.');
    return findTargets(workspace, paths);
  }
  if (paths.some((path) => path !== '-'))
    throw new Error('--stdin-filename takes the place of paths.');
  const bytes = await buffer(process.stdin);
  // Text that comes back fixed must not have lost a character.
  const decoder = new TextDecoder('utf-8', { ignoreBOM: true, fatal: options.fix });
  workspace.host.setText(resolve(stdinFilename), decoder.decode(bytes));
  return findTargets(workspace, [stdinFilename]);
}

function hasFailed(findings: readonly Finding[], maxWarnings = Infinity): boolean {
  const warnings = findings.filter(({ severity }) => severity === 'warning').length;
  if (warnings > maxWarnings)
    printNote(`${counted(warnings, 'warning')}, and --max-warnings is ${maxWarnings}.`);
  return warnings > maxWarnings || findings.some(({ severity }) => severity === 'error');
}

const findingsIn = ({ workspace, files }: Targets, floor: Severity): Finding[] =>
  findingsFrom(workspace, files, floor);

function report(targets: Targets, options: CheckOptions, write: (text: string) => void): number {
  const { format, hints, quiet } = options;
  const all = findingsIn(targets, hints || format === 'json' ? 'hint' : 'warning');
  const findings = quiet ? all.filter(({ severity }) => severity === 'error') : all;
  const isSilent = quiet && format === 'text' && findings.length === 0;
  const output = isSilent ? '' : FORMATS[format]({ findings, fileCount: targets.files.length });
  if (output) write(output);
  return Number(hasFailed(all, options.maxWarnings));
}

function printDiffs(targets: Targets, allowsUnsafe: boolean): number {
  const planned = planFixes(targets, allowsUnsafe);
  for (const file of planned) {
    if (file.text !== file.source.text)
      process.stdout.write(diffOf(file, shortPath(file.source.path)));
    for (const change of file.otherChanges)
      printNote(describeChange(change, shortPath(change.file)));
  }
  if (planned.length === 0) printNote('There is nothing to fix.');
  return Number(planned.length > 0 || hasFailed(findingsIn(targets, 'error')));
}

function checkTargets(targets: Targets, options: CheckOptions): number {
  const { fix, diff, stdinFilename, unsafeFixes = false } = options;
  if (diff) return printDiffs(targets, unsafeFixes);
  if (!fix) return report(targets, options, print);

  if (stdinFilename !== undefined) {
    const path = resolve(stdinFilename);
    const refusal = targets.workspace.host.read(path)?.refusal;
    if (refusal) throw new Error(`Standard input was not fixed: ${refusal}.`);
    planFixes({ ...targets, files: targets.files.filter((file) => file === path) }, unsafeFixes);
    process.stdout.write(targets.workspace.host.read(path)?.text ?? '');
    return report(targets, options, (text) => process.stderr.write(`${text}\n`));
  }
  const written = writeFixes(targets, unsafeFixes);
  if (written.fixes > 0 && !options.quiet) printNote(`Made ${counted(written.fixes, 'change')}.`);
  const exitCode = report(targets, options, print);
  return written.hasFailed ? COULD_NOT_RUN : exitCode;
}

/** Gives the exit code. */
export async function runCheck(paths: readonly string[], options: CheckOptions): Promise<number> {
  const { fix, diff, unsafeFixes } = options;
  if (unsafeFixes && !fix && !diff) throw new Error('--unsafe-fixes needs --fix or --diff.');
  const targets = await targetsOf(paths, options);
  const locked = lockedFolders(targets);
  const exitCode = checkTargets(targets, options);
  for (const folder of locked)
    printNote(`The folder ${shortPath(folder) || '.'} cannot be opened, so it was not checked.`);
  return locked.length > 0 ? COULD_NOT_RUN : exitCode;
}
