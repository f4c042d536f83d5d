// What the schema says of a key, as Markdown for completion and hover.
import { agentSchema, type Path, type Schema, schemaAt } from '../claude/schema/schema';
import { paragraphs } from './markdown';

export function keyDocs({ description, 'x-event': event }: Schema): string {
  return paragraphs(
    description,
    event && `**Receives** ${event.receives}, as JSON.`,
    event && `**Exit code 2:** ${event.onExit2}`,
  );
}

export const docsLink = (url: string): string => `[Claude Code docs](${url})`;

/** The link to the official page of the field that the path is in. */
export function fieldLink([field]: Path): string | undefined {
  const url = (field === undefined ? agentSchema : schemaAt([field], undefined))?.['x-docs'];
  return url && docsLink(url);
}
