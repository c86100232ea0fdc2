import { newsDetector } from '../values/change-detector.js';
import { areSameName } from './attribute-kinds.js';
import type { SettingName } from './attributes.js';
import type { Board } from './board.js';
import { MODULE_ATTRIBUTES, MODULE_KEYWORDS } from './module-names.js';

/** Warns once of each attribute or keyword that only a module which is not in use would know. */
export class MissingModules {
  readonly #board: Board;
  readonly #isNews = newsDetector();

  constructor(board: Board) {
    this.#board = board;
  }

  warnOfAttributes(): void {
    const { host, kit } = this.#board;
    for (const attribute of host.getAttributeNames()) {
      const isIt = (name: string): boolean => areSameName(name, attribute);
      if (MODULE_ATTRIBUTES.some(isIt) && !Object.keys(kit.attributes).some(isIt)) {
        this.#warn(attribute);
      }
    }
  }

  /** The value without such keywords, and without what follows their colon in a rule of `keys`. */
  withoutKeywords(name: SettingName, value: unknown): unknown {
    const { attributes, commands } = this.#board.kit;
    const known = attributes[name].parse.allowed?.words ?? commands;
    const missing = MODULE_KEYWORDS[name]?.filter((word) => !known.includes(word));
    if (!missing?.length || typeof value !== 'string') return value;
    const rest = value.replace(RegExp(`\\b(${missing.join('|')})\\b[^;]*`, 'gi'), (_, word) => {
      this.#warn(`"${word as string}" in ${name}`);
      return '';
    });
    return rest === value || rest.trim() ? rest : null;
  }

  #warn(what: string): void {
    if (this.#isNews(what)) this.#board.warn(`${what} needs a module that is not in use.`);
  }
}
