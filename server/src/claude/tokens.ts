const CHARACTERS_PER_TOKEN = 4;

/** An estimate: the real tokenizer is not public. */
export function estimateTokens(text: string): number {
  return Math.ceil(text.length / CHARACTERS_PER_TOKEN);
}
