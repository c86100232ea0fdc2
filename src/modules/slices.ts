/** Well under the 50 ms from which a page feels stuck, also where one step of the work is slow. */
export const SLICE_MS = 10;

/** Work that yields nothing to go on soon, or the milliseconds to wait. */
type Work<Result> = Generator<void, Result> | Generator<number, Result>;

/** Runs work a slice at a time. Resolves to its result, or to `undefined` once it is aborted. */
export async function runInSlices<Result>(
  work: Work<Result>,
  signal = new AbortController().signal,
): Promise<Result | undefined> {
  for (let end = performance.now() + SLICE_MS; !signal.aborted;) {
    const step = work.next();
    if (step.done) return step.value;
    if (!step.value && performance.now() < end) continue;
    await pause(step.value ?? 0, signal);
    end = performance.now() + SLICE_MS;
  }
  return undefined;
}

function pause(ms: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const finish = (): void => {
      clearTimeout(timer);
      signal.removeEventListener('abort', finish);
      resolve();
    };
    const timer = setTimeout(finish, ms);
    signal.addEventListener('abort', finish);
  });
}
