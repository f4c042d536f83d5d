import { format, resolveConfig } from 'prettier';

export interface GeneratedFile {
  /** Relative to the project's root. */
  path: string;
  text: string;
}

export const PROJECT_ROOT = new URL('../../', import.meta.url);

export async function formatted(path: string, text: string): Promise<GeneratedFile> {
  const options = await resolveConfig(new URL(path, PROJECT_ROOT));
  return { path, text: await format(text, { ...options, filepath: path }) };
}
