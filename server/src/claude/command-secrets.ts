// A hook's command is shown to its user, but may have a secret written into it.

/** Tokens that their issuers give a known prefix. */
export const PREFIXED_TOKEN =
  /\b(?:gh[pousr]_|github_pat_|glpat-|sk-|[sr]k_live_|xox[abp]-|AKIA)[\w-]{16,}/;

const LABEL = '(?:token|secret|passw(?:or)?d|pwd|[_-]key|apikey|authorization|cookie)';
const SCHEME = '(?:bearer|basic|token) ';
/** Nothing that a shell acts on, so that no second command hides behind the asterisks. */
const VALUE = String.raw`[^\s"'\x60\\$;|&<>()]+`;
const PASSWORD_IN_URL = String.raw`(://[^\s/:@]*:)(${VALUE})(?=@)`;

/** What comes right before a secret. */
const LEADS = [
  String.raw`${LABEL}\\?["']?(?:=|: ?)\\?["']?(?:${SCHEME})?(?!${SCHEME}|[./~])`,
  String.raw`(?<!\S)--?[\w-]{0,40}${LABEL} ["']?(?![-./~])`,
  String.raw`(?<!\S)(?:-u|--user) ["']?[\w.@-]+:`,
  // The path or query of a webhook is its password.
  String.raw`https?://[^\s/?"']+[/?]`,
];

/** Each captures what leads up to a secret, then the secret. */
const SECRETS = [
  PASSWORD_IN_URL,
  ...LEADS.map((lead) => `(${lead})(${VALUE})`),
  `()(${PREFIXED_TOKEN.source})`,
].map((pattern) => new RegExp(pattern, 'gi'));

const withStars = (_: string, lead: string, secret: string): string =>
  lead + '*'.repeat(secret.length);

/** The command with asterisks for whatever looks like a secret. Every offset stays as it is. */
export function maskCommand(command: string): string {
  return SECRETS.reduce((text, pattern) => text.replace(pattern, withStars), command);
}

/** The parts of a command that `maskCommand` hides. */
export function secretsIn(command: string): string[] {
  return [...maskCommand(command).matchAll(/\*+/g)].map(({ 0: stars, index }) =>
    command.slice(index, index + stars.length),
  );
}
