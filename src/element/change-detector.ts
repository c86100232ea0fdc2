/** Makes a function that tells whether its values differ from those of the call before. */
export function changeDetector(): (values: readonly unknown[]) => boolean {
  let before: readonly unknown[] = [];
  return (values) => {
    const differs =
      values.length !== before.length || values.some((value, i) => value !== before[i]);
    before = values;
    return differs;
  };
}
