const PATIENCE_MS = 10_000;

/** The server's own "no". After any other error, what was posted may or may not have arrived. */
export class Refused extends Error {}

/** Gets JSON from the server, or posts `entry` to it. Any error is in a player's words. */
export async function ask(path, entry) {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const headers = { 'content-type': 'application/json' };
  const post = entry && { method: 'POST', headers, body: JSON.stringify(entry) };
  const response = await fetch(path, { signal, ...post }).catch(() => null);
  // A proxy's error page is not JSON.
  const answer = await response?.json().catch(() => null);

  if (response?.ok && answer) return answer;
  if (signal.aborted) throw new Error('The server took too long to answer.');
  if (!response) throw new Error('The server cannot be reached.');
  if (response.status < 500 && answer?.error) throw new Refused(answer.error);
  throw new Error('The server is not working just now.');
}
