import type { Board } from '../board/board.js';
import type { Feature } from '../board/feature.js';
import { advice } from '../features/advice.js';
import type { Context } from '../features/context.js';
import { devices } from '../features/devices.js';
import { errorMessage } from '../features/error-message.js';
import { language } from '../features/language.js';
import { pageButtons } from '../features/page-buttons.js';
import { placeholder } from '../features/placeholder.js';
import { player } from '../features/player.js';
import { presence } from '../features/presence.js';
import { screen } from '../features/screen/index.js';
import { speech } from '../features/speech/index.js';
import { starter } from '../features/starter.js';
import { states } from '../features/states.js';
import { storage } from '../features/storage/index.js';
import { versus } from '../features/versus.js';
import type { SettingName } from '../settings/attributes/index.js';
import { needsGoalView } from '../view/goal.js';
import { placeholderIn } from '../view/placeholder.js';

export type Attach = (context: Context) => Feature;

/** A feature that is part of the first load. It attaches at once, or the first time `when` holds. */
interface Included {
  readonly attach: Attach;
  readonly when?: (board: Board, host: HTMLElement) => unknown;
}

/** A feature that loads the first time its setting is on, or `when` holds. */
interface Lazy {
  readonly load: () => Promise<{ default: Attach }>;
  /** The setting that is refused if the code does not arrive. */
  readonly setting: SettingName;
  readonly when?: (board: Board, host: HTMLElement) => unknown;
  /** Whether it makes the moves, so that pieces must not fall until it has arrived. */
  readonly steers?: true;
}

export type Listed = Included | Lazy;

/** A diagram needs none of a game's features, and a page may have hundreds of diagrams. */
const isGame = ({ settings }: Board): boolean => !settings.readOnly && !settings.editable;

function hasMarks({ plan, diagram, game, settings }: Board): boolean {
  const grids = plan.kind === 'game' ? [plan] : (diagram?.given ?? []);
  return !!(settings.marks || game?.options.target) || grids.some(({ marks }) => marks?.length);
}

/** Every feature, in the order in which they hear each event and are offered each command. */
export const FEATURES: readonly Listed[] = [
  { attach: states },
  { attach: language },
  { attach: errorMessage },
  { attach: advice, when: isGame },
  { attach: pageButtons },
  // These three come before the player, so that they can hold back the player's commands.
  { load: () => import('../features/settings-panel/index.js'), setting: 'settings' },
  { load: () => import('../features/hints/index.js'), setting: 'hints' },
  { load: () => import('../features/countdown.js'), setting: 'countdown' },
  { attach: player, when: isGame },
  { load: () => import('../features/autoplay.js'), setting: 'bot', steers: true },
  { load: () => import('../features/replay/index.js'), setting: 'replay', steers: true },
  { attach: devices, when: isGame },
  // A stored game is back on the board before an opponent or `autostart` can start a fresh one.
  { attach: storage, when: ({ settings }) => settings.storageKey },
  { attach: versus, when: isGame },
  { attach: presence, when: isGame },
  { attach: starter, when: isGame },
  {
    load: () => import('../features/goal/index.js'),
    // The game keeps its goal, even if that cannot be shown.
    setting: 'hud',
    when: ({ game }) => needsGoalView(game),
  },
  { attach: screen, when: isGame },
  { load: () => import('../features/editor/index.js'), setting: 'editable' },
  {
    load: () => import('../features/diagram/index.js'),
    setting: 'readOnly',
    when: (board) => !isGame(board),
  },
  { attach: placeholder, when: ({ settings }, host) => settings.readOnly && placeholderIn(host) },
  {
    load: () => import('../features/marks/index.js'),
    setting: 'marks',
    when: hasMarks,
  },
  {
    load: () => import('../features/own-shapes/index.js'),
    setting: 'shapes',
    // A restored or replayed game brings shapes of its own.
    when: ({ settings, game }) => !!(settings.shapes ?? game?.options.shapes),
  },
  { attach: speech, when: isGame },
  { load: () => import('../features/sound/index.js'), setting: 'sound' },
];
