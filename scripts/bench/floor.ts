// The least that a check with our parser must do: read each file, and parse its frontmatter.
import { readdirSync, readFileSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { parseDocument, Schema } from 'yaml';

const FOLDER = '.claude/agents';
const options = { prettyErrors: false, uniqueKeys: false, schema: new Schema({ schema: 'core' }) };

// As a long `check` does, so that this is no slower than it need be.
setFlagsFromString('--no-turbo-inlining --no-regexp-tier-up');
for (const name of readdirSync(FOLDER)) {
  const text = readFileSync(`${FOLDER}/${name}`, 'utf8');
  const start = text.indexOf('\n') + 1;
  parseDocument(text.slice(start, text.indexOf('---', start)), options);
}
