import { ConfigError } from '../values/config-error.js';
import { LONGEST_TEXT } from '../values/parsers.js';

/** Refuses what is not text, or is too long to be worth reading. */
export function checkText(attribute: string, text: unknown): string {
  if (typeof text !== 'string') throw new ConfigError(attribute, text, 'expected text');
  if (text.length > LONGEST_TEXT) {
    throw new ConfigError(attribute, text, 'the text is over 100,000 characters long');
  }
  return text;
}

/** A character as an error names it: by its number too, where it may be invisible or a lookalike. */
export function nameCharacter(text: string, index: number): string {
  const code = text.codePointAt(index) ?? 0;
  const quoted = JSON.stringify(String.fromCodePoint(code));
  return code < 127 ? quoted : `${quoted} (U+${code.toString(16).toUpperCase().padStart(4, '0')})`;
}
