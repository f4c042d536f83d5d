/** By the variable that selects it, each provider on which an alias may stand for an older model. */
export const PROVIDERS: ReadonlyMap<string, string> = new Map([
  ['CLAUDE_CODE_USE_BEDROCK', 'Amazon Bedrock'],
  ['CLAUDE_CODE_USE_VERTEX', 'Google Cloud'],
  ['CLAUDE_CODE_USE_FOUNDRY', 'Microsoft Foundry'],
]);
