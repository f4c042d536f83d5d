import { replace } from '../../claude/changes';
import type { SourceFile } from '../../claude/host';
import { nearMiss } from '../../claude/near-miss';
import { describeExpected } from '../../claude/schema/expected';
import { own } from '../../claude/schema/json';
import type { Schema } from '../../claude/schema/schema';
import { jsonFaultOf } from '../../claude/syntax/json-fault';
import { jsonTree } from '../../claude/syntax/json';
import { entriesOf, entryOf, itemsOf, type Node } from '../../claude/syntax/tree';
import { quoted } from '../../claude/wording';
import { CONFIG_NAME } from '../../claude/config-name';
import { type Report, type Rule, unsafeFix } from '../rule';
import { configSchema } from './config-schema';

function fits(node: Node, schema: Schema): boolean {
  if (node.kind !== 'scalar') return schema.type === (node.kind === 'map' ? 'object' : 'array');
  return (
    typeof node.value === schema.type &&
    node.value !== null &&
    (schema.enum?.includes(String(node.value)) ?? true)
  );
}

function checkNode(source: SourceFile, node: Node, schema: Schema, report: Report): void {
  if (!fits(node, schema))
    return report(node, `This value is ignored. It must be ${describeExpected(schema)}.`);
  for (const item of itemsOf(node)) checkNode(source, item, schema.items ?? {}, report);
  for (const key of schema.required ?? []) {
    if (!entryOf(node, key)) report(node, `This entry does nothing without \`${key}\`.`);
  }
  for (const { key, keySpan, value } of entriesOf(node)) {
    const child = own(schema.properties, key);
    if (child) checkNode(source, value, child, report);
    else {
      const meant = nearMiss(key, Object.keys(schema.properties ?? {}));
      report(
        keySpan,
        `${quoted(key)} is unknown here, and is ignored.${meant ? ` Did you mean \`${meant}\`?` : ''}`,
        {
          fixes: () =>
            meant ? [unsafeFix(`Change to ${meant}`, source, replace(keySpan, `"${meant}"`))] : [],
        },
      );
    }
  }
}

/** It is given the codes, since the list of all rules holds this one too. */
export const invalidConfiguration = (allCodes: () => readonly string[]): Rule => ({
  code: 'invalid-configuration',
  severity: 'error',
  summary: `\`${CONFIG_NAME}\` has a mistake.`,
  explanation: `A value that is wrong is ignored, and a file that is not valid JSON is ignored as a whole. The checks then run with their defaults, which may be milder than the team meant.`,
  examples: () => ({
    wrong: { [CONFIG_NAME]: '{ "rules": { "unused-ignore": "warn" } }\n' },
    right: { [CONFIG_NAME]: '{ "rules": { "unused-ignore": "warning" } }\n' },
  }),
  config({ source }, report): void {
    const fault = jsonFaultOf(source);
    if (fault) return report(fault, `This configuration is ignored, because ${fault.cause}.`);
    const schema = configSchema(allCodes().map((code) => ({ code, summary: '' })));
    checkNode(source, jsonTree(source).root, schema, report);
  },
});
