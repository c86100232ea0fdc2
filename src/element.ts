// The core with every module.
import type { PropertiesOf, Taken } from './core/attribute-kinds.js';
import type { ATTRIBUTES } from './core/attributes.js';
import type { AddedBy } from './core/module.js';
import { TetrisBoard as Core, type BoardClass } from './core/tetris-board.js';
import * as modules from './modules/index.js';

export type * from './core/index.js';
export type { Strategy } from './modules/bot/strategy.js';
export type { Channel } from './modules/online/connection.js';
export type { Stats } from './modules/stats/index.js';

type Added = AddedBy<(typeof modules)[keyof typeof modules]>;

const WithEveryModule: BoardClass<Added & Core> = Core.use(...Object.values(modules));

/** A falling-block game, a diagram of one, or a replay. */
export class TetrisBoard extends WithEveryModule {}

/** The element's writable properties. Each holds what was set, and `null` restores its default. */
export type TetrisBoardProperties = PropertiesOf<typeof ATTRIBUTES> & {
  // Of what modules add, only the properties of their attributes take both of these.
  [Name in keyof Added as null | undefined extends Added[Name] ? Name : never]: Added[Name];
};

type Read<Name> = TetrisBoardProperties[Name & keyof TetrisBoardProperties];
type Written<Name> = Taken<Name, Read<Name>>;

// A property takes more than it gives, which TypeScript can say only name by name.
// scripts/reference.js writes the rest of this file.
// prettier-ignore
export interface TetrisBoard extends InstanceType<typeof WithEveryModule> {
  get arr(): Read<'arr'>; set arr(value: Written<'arr'>);
  get attack(): Read<'attack'>; set attack(value: Written<'attack'>);
  get autostart(): Read<'autostart'>; set autostart(value: Written<'autostart'>);
  get bot(): Read<'bot'>; set bot(value: Written<'bot'>);
  get botStyle(): Read<'botStyle'>; set botStyle(value: Written<'botStyle'>);
  get clearDelay(): Read<'clearDelay'>; set clearDelay(value: Written<'clearDelay'>);
  get columns(): Read<'columns'>; set columns(value: Written<'columns'>);
  get controls(): Read<'controls'>; set controls(value: Written<'controls'>);
  get countdown(): Read<'countdown'>; set countdown(value: Written<'countdown'>);
  get das(): Read<'das'>; set das(value: Written<'das'>);
  get dealing(): Read<'dealing'>; set dealing(value: Written<'dealing'>);
  get disallow(): Read<'disallow'>; set disallow(value: Written<'disallow'>);
  get editable(): Read<'editable'>; set editable(value: Written<'editable'>);
  get effects(): Read<'effects'>; set effects(value: Written<'effects'>);
  get entryDelay(): Read<'entryDelay'>; set entryDelay(value: Written<'entryDelay'>);
  get field(): Read<'field'>; set field(value: Written<'field'>);
  get fumen(): Read<'fumen'>; set fumen(value: Written<'fumen'>);
  get fumenPage(): Read<'fumenPage'>; set fumenPage(value: Written<'fumenPage'>);
  get gamepad(): Read<'gamepad'>; set gamepad(value: Written<'gamepad'>);
  get ghost(): Read<'ghost'>; set ghost(value: Written<'ghost'>);
  get goal(): Read<'goal'>; set goal(value: Written<'goal'>);
  get gravity(): Read<'gravity'>; set gravity(value: Written<'gravity'>);
  get held(): Read<'held'>; set held(value: Written<'held'>);
  get hints(): Read<'hints'>; set hints(value: Written<'hints'>);
  get hold(): Read<'hold'>; set hold(value: Written<'hold'>);
  get hud(): Read<'hud'>; set hud(value: Written<'hud'>);
  get keyboard(): Read<'keyboard'>; set keyboard(value: Written<'keyboard'>);
  get keys(): Read<'keys'>; set keys(value: Written<'keys'>);
  get kicks(): Read<'kicks'>; set kicks(value: Written<'kicks'>);
  get linesPerLevel(): Read<'linesPerLevel'>; set linesPerLevel(value: Written<'linesPerLevel'>);
  get lockDelay(): Read<'lockDelay'>; set lockDelay(value: Written<'lockDelay'>);
  get lockResets(): Read<'lockResets'>; set lockResets(value: Written<'lockResets'>);
  get loop(): Read<'loop'>; set loop(value: Written<'loop'>);
  get mapMasks(): Read<'mapMasks'>; set mapMasks(value: Written<'mapMasks'>);
  get marks(): Read<'marks'>; set marks(value: Written<'marks'>);
  get mirror(): Read<'mirror'>; set mirror(value: Written<'mirror'>);
  get muted(): Read<'muted'>; set muted(value: Written<'muted'>);
  get opponent(): Read<'opponent'>; set opponent(value: Written<'opponent'>);
  get overlay(): Read<'overlay'>; set overlay(value: Written<'overlay'>);
  get patterns(): Read<'patterns'>; set patterns(value: Written<'patterns'>);
  get pieceMasks(): Read<'pieceMasks'>; set pieceMasks(value: Written<'pieceMasks'>);
  get player(): Read<'player'>; set player(value: Written<'player'>);
  get points(): Read<'points'>; set points(value: Written<'points'>);
  get practice(): Read<'practice'>; set practice(value: Written<'practice'>);
  get previews(): Read<'previews'>; set previews(value: Written<'previews'>);
  get queue(): Read<'queue'>; set queue(value: Written<'queue'>);
  get readOnly(): Read<'readOnly'>; set readOnly(value: Written<'readOnly'>);
  get remote(): Read<'remote'>; set remote(value: Written<'remote'>);
  get replay(): Read<'replay'>; set replay(value: Written<'replay'>);
  get rows(): Read<'rows'>; set rows(value: Written<'rows'>);
  get rules(): Read<'rules'>; set rules(value: Written<'rules'>);
  get seed(): Read<'seed'>; set seed(value: Written<'seed'>);
  get settings(): Read<'settings'>; set settings(value: Written<'settings'>);
  get shapes(): Read<'shapes'>; set shapes(value: Written<'shapes'>);
  get skin(): Read<'skin'>; set skin(value: Written<'skin'>);
  get softDrop(): Read<'softDrop'>; set softDrop(value: Written<'softDrop'>);
  get sound(): Read<'sound'>; set sound(value: Written<'sound'>);
  get spins(): Read<'spins'>; set spins(value: Written<'spins'>);
  get startGarbage(): Read<'startGarbage'>; set startGarbage(value: Written<'startGarbage'>);
  get startLevel(): Read<'startLevel'>; set startLevel(value: Written<'startLevel'>);
  get storageKey(): Read<'storageKey'>; set storageKey(value: Written<'storageKey'>);
  get target(): Read<'target'>; set target(value: Written<'target'>);
  get theme(): Read<'theme'>; set theme(value: Written<'theme'>);
  get timeLimit(): Read<'timeLimit'>; set timeLimit(value: Written<'timeLimit'>);
  get topOut(): Read<'topOut'>; set topOut(value: Written<'topOut'>);
  get volume(): Read<'volume'>; set volume(value: Written<'volume'>);
  get winnable(): Read<'winnable'>; set winnable(value: Written<'winnable'>);
}
