const SYMBOLS: Record<string, string | undefined> = {
  arrowleft: '←',
  arrowright: '→',
  arrowup: '↑',
  arrowdown: '↓',
  numpadenter: 'Enter',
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

/** Codes are in lower case. */
export function keyLabel(code: string, layout: KeyLayout): string {
  const label = layout[code] ?? SYMBOLS[code] ?? spell(code);
  return label[0].toUpperCase() + label.slice(1);
}
