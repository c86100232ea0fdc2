function areSame(a: readonly unknown[], b: readonly unknown[]): boolean {
  return a.length === b.length && a.every((value, i) => value === b[i]);
}

/** Makes a function that tells whether its values differ from those of the call before. */
export function changeDetector(): (values: readonly unknown[]) => boolean {
  let before: readonly unknown[] = [];
  return (values) => {
    const differs = !areSame(values, before);
    before = values;
    return differs;
  };
}
