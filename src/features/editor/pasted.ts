import { holdsFumen, readField } from '../../notation/field.js';

/** The stack in pasted text, which may be a fumen or a link to one. Throws `ConfigError`. */
export async function readPasted(text: string, extraLetters: string): Promise<readonly string[]> {
  if (!holdsFumen(text)) return readField(text, extraLetters);
  const { readFumen } = await import('../../notation/fumen-pages.js');
  const { pages, linked } = readFumen(text);
  return pages[linked - 1].field;
}
