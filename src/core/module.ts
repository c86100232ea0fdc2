import type { GameOptions } from '../engine/options.js';
import { PlainGame } from '../engine/plain-game.js';
import { ConfigError } from '../values/config-error.js';
import type { Attributes } from './attribute-kinds.js';
import { ATTRIBUTES, keysAttribute } from './attributes.js';
import type { Board } from './board.js';
import type { Listed } from './feature.js';
import type { Plan } from './plan.js';

type GameClass = new (options: GameOptions) => PlainGame;

/**
 * Something that `TetrisBoard.use` adds to the tag. Its fields are not public.
 *
 * @template Added The properties and methods that it gives the element.
 */
export interface Module<Added = unknown> {
  /** Lower comes first, in a plan and with each event and command. No two modules have the same. */
  readonly order: number;
  readonly needs?: readonly Module[];
  /** One with the name of a core attribute takes its place. */
  readonly attributes?: Attributes;
  /** Methods and accessors of the element. They reach its board by `boardOf(this)`. */
  readonly members?: object;
  /** For members that reflect one of HTML's own attributes, its name. Their setters get its changes. */
  readonly reflects?: Readonly<Record<string, string | undefined>>;
  /** The default keys of its commands, written as for `keys`. */
  readonly keys?: string;
  /** The class of the board's games, if a plain one will not do. */
  readonly Game?: GameClass;
  /** Its step from the attributes to what the board shows. A bad value throws `ConfigError`. */
  plan?(plan: Plan, board: Board): void;
  /** What that step reads of the element's children, as plain data. A change makes a new plan. */
  readChildren?(host: HTMLElement): unknown;
  /** Attributes of HTML's own, on the element or inside it, whose changes it has to hear of. */
  readonly watches?: readonly string[];
  readonly isFormControl?: true;
  /** Hears of each attribute as the page sets it, ahead of the microtask that applies them all. */
  readonly hurry?: (board: Board) => void;
  /** What runs on each board that needs it. */
  readonly features?: readonly Listed[];
  /** Carries the type, and has no value. */
  readonly added?: Added;
}

/** All that some modules give the element. */
export type AddedBy<Used> = (
  Used extends Module<infer Added> ? (added: Added) => void : never
) extends (added: infer All) => void
  ? All
  : never;

/** The core together with some modules: what one class of the tag is made of. */
export interface Kit {
  /** In their order, each once. */
  readonly modules: readonly Module[];
  readonly attributes: Attributes;
  /** The commands that the modules give keys. */
  readonly commands: readonly string[];
  readonly Game: GameClass;
}

function withNeeds(module: Module): Module[] {
  if (typeof (module as Partial<Module> | undefined)?.order !== 'number') {
    throw new ConfigError('module', module, 'use an export of tetris-board/modules');
  }
  return [module, ...(module.needs ?? []).flatMap(withNeeds)];
}

export function kitOf(used: readonly Module[]): Kit {
  // By their order and not their identity, since a page may hold two copies of the package.
  const byOrder = new Map(used.flatMap(withNeeds).map((module) => [module.order, module]));
  const modules = [...byOrder.values()].sort((a, b) => a.order - b.order);
  const rules = modules.map(({ keys }) => keys).join(';');
  const added = modules.flatMap(({ attributes = {} }) => Object.entries(attributes));
  return {
    modules,
    attributes: { ...ATTRIBUTES, keys: keysAttribute(rules), ...Object.fromEntries(added) },
    commands: rules.match(/[\w-]+(?=:)/g) ?? [],
    Game: modules.find(({ Game }) => Game)?.Game ?? (PlainGame as GameClass),
  };
}
