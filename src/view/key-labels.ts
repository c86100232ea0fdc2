const SYMBOLS: Record<string, string | undefined> = {
  arrowleft: '←',
  arrowright: '→',
  arrowup: '↑',
  arrowdown: '↓',
  comma: ',',
  period: '.',
  slash: '/',
  bracketleft: '[',
  bracketright: ']',
};

/** What the reader's own layout prints on each key, where the browser tells. */
export type KeyLayout = Record<string, string | undefined>;

export async function readKeyLayout(): Promise<KeyLayout> {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<Map<string, string>> } };
  const layout = await keyboard?.getLayoutMap().catch(() => undefined);
  return Object.fromEntries(Array.from(layout ?? [], ([code, key]) => [code.toLowerCase(), key]));
}

function spell(code: string): string {
  return code.replace(/^(key|digit)|left$|right$/, '').replace(/^(page|numpad|intl|caps)/, '$1 ');
}

/** The label of the first key of each command. Codes are in lower case. */
export function keyLabels(
  keys: Readonly<Record<string, string | undefined>>,
  layout: KeyLayout,
): Map<string, string> {
  const labels = new Map<string, string>();
  for (const [code, command] of Object.entries(keys)) {
    const label = layout[code] ?? SYMBOLS[code] ?? spell(code);
    if (command && !labels.has(command))
      labels.set(command, label[0].toUpperCase() + label.slice(1));
  }
  return labels;
}
