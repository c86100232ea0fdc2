import { ConfigError } from '../values/config-error.js';

const MAX_LENGTH = 100_000;

/** Refuses what is not text, or is too long to be worth reading. */
export function checkText(attribute: string, text: unknown): string {
  if (typeof text !== 'string') throw new ConfigError(attribute, text, 'expected text');
  if (text.length > MAX_LENGTH) {
    throw new ConfigError(attribute, text, 'the text is over 100,000 characters long');
  }
  return text;
}

/** Undoes what editors and East Asian keyboards do to plain characters: `…` and full width. */
export function asTyped(text: string): string {
  return text.replace(/[…！-～]/g, (character) => character.normalize('NFKC'));
}

/** A character as an error names it: by its number too, where it may be invisible or a lookalike. */
export function nameCharacter(text: string, index: number): string {
  const code = text.codePointAt(index) ?? 0;
  const quoted = JSON.stringify(String.fromCodePoint(code));
  return code < 127 ? quoted : `${quoted} (U+${code.toString(16).toUpperCase().padStart(4, '0')})`;
}
