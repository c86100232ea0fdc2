import { cells } from './cells.js';
import { controls } from './controls.js';
import { effects } from './effects.js';
import { hud } from './hud.js';
import { layout } from './layout.js';
import { overlay } from './overlay.js';
import { phone } from './phone.js';
import { themes } from './themes.js';

export const styles = [themes, layout, cells, effects, controls, hud, overlay, phone];
