// The list of modules. `tetris-board` is the core with all of them.
export { bot } from './bot/index.js';
export { countdown } from './countdown/index.js';
export { diagrams } from './diagrams/index.js';
export { editor } from './editor/index.js';
export { gamepad } from './gamepad/index.js';
export { hints } from './hints/index.js';
export { languages } from './languages/index.js';
export { modes } from './modes/index.js';
export { online } from './online/index.js';
export { positions } from './positions/index.js';
export { saves } from './saves/index.js';
export { settings } from './settings/index.js';
export { skins } from './skins/index.js';
export { sound } from './sound/index.js';
export { stats } from './stats/index.js';
export { storage } from './storage/index.js';
export { versus } from './versus/index.js';
