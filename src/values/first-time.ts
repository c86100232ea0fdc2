/** Makes a function that tells whether it is given a value for the first time. */
export function firstTimeCheck(): (value: unknown) => boolean {
  const seen = new Set();
  return (value) => !seen.has(value) && !!seen.add(value);
}
