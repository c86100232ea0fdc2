import { firstTimeCheck } from '../values/first-time.js';
import { areSameName } from './attribute-kinds.js';
import type { SettingName } from './attributes.js';
import { NAMES_BY_MODULE, KEYWORD_MODULES } from './module-names.js';
import type { ModuleSet } from './module-set.js';

interface Context {
  readonly host: HTMLElement;
  readonly moduleSet: ModuleSet;
  warn(text: string): void;
}

export const MODULE_ATTRIBUTES = Object.values(NAMES_BY_MODULE).join(' ').split(' ');

/** Warns once of each attribute, property, keyword or child that only a missing module would know. */
export class MissingModules {
  readonly #context: Context;
  readonly #isFirstTime = firstTimeCheck();

  constructor(context: Context) {
    this.#context = context;
  }

  warnOfUse(): void {
    const { host } = this.#context;
    for (const [module, names] of Object.entries(NAMES_BY_MODULE)) {
      if (this.#has(module)) continue;
      // A property that the class does not have becomes the element's own.
      for (const used of [...host.getAttributeNames(), ...Object.keys(host)]) {
        if (names.split(' ').some((name) => areSameName(name, used))) this.#warn(used, module);
      }
    }
    if (!this.#has('positions') && host.querySelector(':scope > :is(pre, code):not([slot])')) {
      this.#warn('A child with a stack', 'positions');
    }
  }

  /** The value without such keywords, and without what follows their colon in a rule of `keys`. */
  withoutKeywords(name: SettingName, value: unknown): unknown {
    const modules = KEYWORD_MODULES[name];
    if (!modules || typeof value !== 'string') return value;
    const missing = Object.keys(modules).filter((word) => !this.#has(modules[word]));
    if (!missing.length) return value;
    const pattern = RegExp(`\\b(${missing.join('|')})\\b${name === 'keys' ? '[^;]*' : ''}`, 'gi');
    const rest = value.replace(pattern, (_, word: string) => {
      this.#warn(`"${word}" in ${name}`, modules[word.toLowerCase()]);
      return '';
    });
    return rest === value || rest.trim() ? rest : null;
  }

  #has(module: string): boolean {
    return this.#context.moduleSet.modules.some(({ name }) => name === module);
  }

  #warn(what: string, module: string): void {
    const text = `${what} needs a module that is not in use: ${module}. The script tetris-board.min.js has it.`;
    if (this.#isFirstTime(text)) this.#context.warn(text);
  }
}
