// WCAG 2 contrast, from computed styles.
const context = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });

/** The colour that CSS colours make when painted in order on white, as `[red, green, blue]`. */
export function paint(...colours) {
  for (const colour of ['white', ...colours]) {
    context.fillStyle = colour;
    context.fillRect(0, 0, 1, 1);
  }
  return [...context.getImageData(0, 0, 1, 1).data].slice(0, 3);
}

export function luminance(channels) {
  const [red, green, blue] = channels.map((value) =>
    value <= 10 ? value / 255 / 12.92 : ((value / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** The background colours from the board's outermost box in to an element. */
export function backgroundsOf(element) {
  if (!element) return [];
  return [...backgroundsOf(element.parentElement), getComputedStyle(element).backgroundColor];
}

/** The contrast of some layers of colour with what they are painted on. */
export function contrast(behind, ...layers) {
  const [a, b] = [paint(...behind), paint(...behind, ...layers)].map(luminance);
  return (Math.max(a, b) + 0.05) / (Math.min(a, b) + 0.05);
}

/** The colour of a cell's outline. */
export function outlineOf(cell) {
  return getComputedStyle(cell).boxShadow.match(/\w+\(.*?\)/)?.[0] ?? 'transparent';
}
