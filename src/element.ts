// The core with every module.
import type { PropertiesOf } from './core/attribute-kinds.js';
import type { ATTRIBUTES } from './core/attributes.js';
import type { AddedBy } from './core/module.js';
import { TetrisBoard as Core, type BoardClass } from './core/tetris-board.js';
import * as modules from './modules/index.js';

export type * from './core/index.js';
export type { Strategy } from './modules/whole-game.js';

type Added = AddedBy<(typeof modules)[keyof typeof modules]>;

const WithEveryModule: BoardClass<Added & Core> = Core.use(...Object.values(modules));

/** A falling-block game, a diagram of one, or a replay. */
export class TetrisBoard extends WithEveryModule {}

/** The element's writable properties. Each holds what was set, and `null` restores its default. */
export type TetrisBoardProperties = PropertiesOf<typeof ATTRIBUTES> & {
  // Of what modules add, only the properties of their attributes take both of these.
  [Name in keyof Added as null | undefined extends Added[Name] ? Name : never]: Added[Name];
};
