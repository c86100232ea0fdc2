import 'media-chrome';
import { SPRINT } from '../site/games.js';
import { SPRINT_SAVE } from '../site/recording.js';
import { board, withoutControls, type Story } from './board.js';

export default { title: 'Replays and figures', id: 'replays' };

/** The game that `SPRINT_SAVE` is of. */
const SHORT_SPRINT = { seed: 'front-door', rows: '16', goal: 'lines:10' };

export const VideoControls: Story = {
  name: 'With media-chrome',
  args: { replay: SPRINT_SAVE, controls: 'off', overlay: false, sound: true, muted: true },
  parameters: {
    about: 'A replay has the members and events of a video, so a video’s controls can drive it.',
  },
  render: (args) => `
    <!-- The page also loads the package media-chrome. -->
    <media-controller autohide="-1" style="width: min(100%, 380px); background: none">
      ${board(args, { slot: 'media', style: 'margin-bottom: 52px' })}
      <media-control-bar style="--media-control-background: #1d1f27">
        <media-play-button></media-play-button>
        <media-time-range></media-time-range>
        <media-playback-rate-button rates="0.25 0.5 1 2 4"></media-playback-rate-button>
        <media-mute-button></media-mute-button>
      </media-control-bar>
    </media-controller>`,
};

export const Race: Story = {
  name: 'Race a replay',
  args: SHORT_SPRINT,
  argTypes: withoutControls('replay', 'opponent'),
  parameters: {
    about: 'The replay starts and pauses with your game. Clear ten lines before it does.',
  },
  render: (args) => `
    ${board({ ...args, replay: '', opponent: 'rival' })}
    ${board({ ...args, replay: SPRINT_SAVE, opponent: '' }, { id: 'rival' })}`,
};

export const Linked: Story = {
  name: 'Linked replays',
  args: { replay: SPRINT_SAVE },
  argTypes: withoutControls('opponent', 'controls', 'hud'),
  parameters: {
    about: 'Linked replays play, seek and change speed together, as the sides of a match would.',
  },
  render: (args) => `
    ${board({ ...args, opponent: 'other' })}
    ${board({ ...args, controls: 'off', hud: 'attack, quads, pace' }, { id: 'other' })}`,
};

export const Figures: Story = {
  name: 'Keys and finesse',
  args: { ...SPRINT, hud: 'time, keys, faults, quads, goal, next, held' },
  parameters: {
    about:
      'A fault is a press beyond the fewest that place a piece. Tap left and then right to make two.',
  },
};
