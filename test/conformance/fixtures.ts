// Reads and writes the scenarios, one YAML file each.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Document, parse, visit } from 'yaml';
import type { Observations, Recording, Scenario } from './scenario';

const FOLDER = join(__dirname, 'scenarios');
const LAYOUT = { lineWidth: 0, doubleQuotedAsJSON: true };
const fileOf = (id: string): string => join(FOLDER, `${id}.yaml`);

export function readScenarios(idPattern = ''): Scenario[] {
  return readdirSync(FOLDER)
    .map((name) => basename(name, '.yaml'))
    .filter((id) => new RegExp(idPattern).test(id))
    .map((id) => ({ id, ...parse(readFileSync(fileOf(id), 'utf8')) }));
}

/** Throws rather than let a test pass on nothing. */
export function readRecordings(idPattern = ''): Recording[] {
  const scenarios = readScenarios(idPattern);
  if (scenarios.length === 0) throw new Error(`No scenario matches ${idPattern}.`);
  return scenarios.map(({ observed, ...scenario }) => {
    if (!observed) throw new Error(`${scenario.id} is not recorded yet: see docs/conformance.md.`);
    return { ...scenario, observed };
  });
}

/** One line for each launch, so that a change reads well in a diff. */
export function formatObservations(observed: Observations): string {
  const document = new Document({ observed }, { aliasDuplicateObjects: false });
  visit(document, {
    Map(_, node) {
      node.flow = typeof node.get('tools') === 'string';
    },
  });
  return document.toString({ ...LAYOUT, blockQuote: false });
}

/** Replaces `observed`, which ends the file, and keeps the text above it as it was typed. */
export function saveObservations(id: string, observed: Observations): void {
  const [question = ''] = readFileSync(fileOf(id), 'utf8').split(/^observed:$/m);
  const separator = question.endsWith('\n') ? '' : '\n';
  writeFileSync(fileOf(id), question + separator + formatObservations(observed));
}

export function saveScenario({ id, observed, ...question }: Scenario): void {
  const document = new Document(question, { aliasDuplicateObjects: false });
  if (question.modes) document.set('modes', document.createNode(question.modes, { flow: true }));
  visit(document, {
    Scalar(_, node) {
      // A block would hide these characters from the reader.
      if (/[\r\u00a0\u2028\ufeff]/.test(String(node.value))) node.type = 'QUOTE_DOUBLE';
    },
  });
  writeFileSync(fileOf(id), document.toString({ ...LAYOUT, blockQuote: 'literal' }));
  if (observed) saveObservations(id, observed);
}
