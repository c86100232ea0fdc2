// All that a module may take from the core. Begin with `Board`, `Feature` and `Module`.
export * from './attribute-kinds.js';
export { ATTRIBUTES, type SettingName, type SettingValues } from './attributes.js';
export { hasTabStops, isForPlay, type Board, type Chunk } from './board.js';
export type { Changes } from './changes.js';
export type { Command, Handler } from './command.js';
export type { BoardEvents } from './events.js';
export type { Feature } from './feature.js';
export { awaitsAutostart } from './features/autostart.js';
export { sinkFor } from './features/devices.js';
export { repeatTiming } from './features/handling.js';
export { announce } from './features/speech.js';
export type { AddedBy, LazyFeature, Module, WithGame } from './module.js';
export { hasGame, unlessBad, type Plan } from './plan.js';
export { bestOf, NO_RECORDS, paceOf } from './round.js';
export type { Pace, Round, RoundHistory } from './round.js';
export { reasonOf, settingError, type ReadOnlyLayers } from './setting-layers.js';
export { boardOf } from './tetris-board.js';
