/** A value that cannot be used. The message names the setting, the value and the cause. */
export class ConfigError extends Error {
  override readonly name = 'ConfigError';
  /** The attribute or option at fault. */
  readonly attribute: string;
  /** What it was given. */
  readonly value: unknown;
  /** What is wrong or what is allowed: the message without the name and the value. */
  readonly reason: string;

  constructor(attribute: string, value: unknown, reason: string) {
    super(`Bad ${attribute} ${quote(value)}: ${reason}.`);
    this.attribute = attribute;
    this.value = value;
    this.reason = reason;
  }
}

const QUOTED_LENGTH = 40;

function quote(value: unknown): string {
  let text: string;
  try {
    // A list may be huge, and so may each thing in it.
    const head = (item: unknown): unknown =>
      typeof item === 'string' || Array.isArray(item) ? item.slice(0, QUOTED_LENGTH + 1) : item;
    text = String(Array.isArray(value) ? (head(value) as unknown[]).map(head) : head(value));
  } catch {
    text = typeof value; // Some objects have no text form.
  }
  return JSON.stringify(text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH)}…` : text);
}
