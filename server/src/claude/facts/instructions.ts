/** The `@path` imports of a CLAUDE.md. */
export const INSTRUCTION_IMPORTS = {
  hops: 4,
  binaryFiles: /\.(png|jpe?g|gif|webp|ico|pdf|zip|gz|woff2?|mp[34])$/i,
} as const;
