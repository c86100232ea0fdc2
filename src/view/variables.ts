import { nothing, type ElementPart } from 'lit';
import { Directive, directive } from 'lit/directive.js';

type Values = Record<string, string | number>;

class Variables extends Directive {
  /** Only gives the directive its signature: on an element, Lit calls `update`. */
  render(values: Values): Values {
    return values;
  }

  override update({ element }: ElementPart, [values]: [Values]): typeof nothing {
    for (const [name, value] of Object.entries(values)) {
      (element as HTMLElement).style.setProperty(`--_${name}`, String(value));
    }
    return nothing;
  }
}

/** Sets `--_name` properties. A `style` attribute would break a strict content security policy. */
export const variables = directive(Variables);
