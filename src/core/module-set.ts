import { PlainGame } from '../engine/plain-game.js';
import { ConfigError } from '../values/config-error.js';
import type { Attributes } from './attribute-kinds.js';
import { ATTRIBUTES, keysAttribute } from './attributes.js';
import type { GameClass, Module } from './module.js';

/**
 * The modules that must come before others, in a plan and with each event, command and drawing.
 * All others follow these, in the order of their names.
 */
const ORDER = [
  // An open panel keeps every command from the rest.
  'settings',
  // A replay takes the place of the options that later steps read. Undo is drawn before Hint.
  'saves',
  // While a solution is on show, Start only ends the show, and begins no countdown.
  'hints',
  'countdown',
  // `target` and `shapes` are checked before a position is read with them.
  'modes',
  // An editor asks for a diagram, and a position goes into a game only where there is no diagram.
  'editor',
  'diagrams',
  'positions',
  // A stored game is back on the board before a match looks at it.
  'storage',
  // Boards are linked before a channel looks at their links.
  'versus',
];

/** The core together with some modules: what one class of the tag is made of. */
export interface ModuleSet {
  /** In their order, each once. */
  readonly modules: readonly Module[];
  readonly attributes: Attributes;
  readonly Game: GameClass;
}

function withNeeds(module: Module): Module[] {
  const isModule = typeof module === 'object' && (module as Partial<Module> | null)?.name;
  if (!isModule) throw new ConfigError('module', module, 'use an export of tetris-board/modules');
  return [module, ...(module.needs ?? []).flatMap(withNeeds)];
}

export function moduleSetOf(used: readonly Module[]): ModuleSet {
  // By their names and not their identity, since a page may hold two copies of the package.
  const byName = new Map(used.flatMap(withNeeds).map((module) => [module.name, module]));
  const names = new Set([...ORDER, ...[...byName.keys()].sort()]);
  const modules = [...names].flatMap((name) => byName.get(name) ?? []);
  const keys = keysAttribute(modules.map(({ keys }) => keys).join(';'));
  const added = modules.flatMap(({ attributes = {} }) => Object.entries(attributes));
  return {
    modules,
    attributes: { ...ATTRIBUTES, keys, ...Object.fromEntries(added) },
    Game: modules.find(({ Game }) => Game)?.Game ?? (PlainGame as GameClass),
  };
}
