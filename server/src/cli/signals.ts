/** Aborts on Ctrl+C and its kin, so that a program that we started can be ended with us. */
export function abortOnSignals(reason?: Error): AbortSignal {
  const cancel = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
    process.once(signal, () => cancel.abort(reason));
  return cancel.signal;
}
