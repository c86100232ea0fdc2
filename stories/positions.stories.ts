import { PUZZLE } from '../site/games.js';
import { board, withoutControls, type Story } from './board.js';

export default { title: 'Write about the game', id: 'positions' };

const T_SPIN_STEPS =
  'v115@RhB8CeH8AeF8JeAgWyABoo2ATjTeEFb0sDPM98Awx8?8AQe88ADoo2APJtJEFbEcEvoo2AU9UTASIDAEZWAAAvhD2k?QgA08UTAS4WSASI44D2Y0TASoEeEFb8bDFbUVEvXvxAtqui?AMn9rDyoo2AU9UTASYtSASICKEFb82D0N98AwMGoDFWAAAl?qQfAUgKKEFb82D0oo2AV2SrDyoo2AU9UTAS4gNEPKhAAAAP?qAUzrTASYD5DuY0TASIINElsCSASoKTASYttATJ2JEFbEmD?vg2CEFWAAA';

/** A well 4 wide and 3 deep. Its comment is the quiz `#Q=[I](L)JS`. */
const WELL_QUIZ = 'v115@HhC8DeF8DeF8DeC8JeAgWXAFLDmClcJSAVDVSAVG88?AYS88AZvzBA';

export const InAParagraph: Story = {
  name: 'Diagrams in a paragraph',
  args: { readonly: true },
  parameters: { about: 'With readonly, a board only draws, and is cropped to what it holds.' },
  argTypes: withoutControls('field'),
  render: (args) => `
    <article>
      <p>An S on flat ground leaves a gap beneath it: ${board({ ...args, field: '..SS../.SS...' })}</p>
      <p>Give it a step, and it fits without one: ${board({ ...args, field: '..SS../.SSXXX' })}</p>
    </article>`,
};

export const FromText: Story = {
  name: 'A diagram from pasted text',
  args: { readonly: true },
  parameters: { about: 'Paste a stack into a child pre, walls and all.' },
  render: (args) =>
    board(
      args,
      { style: '--tetris-cell-size: 28px' },
      `<pre>
|LLLZZ  OO |
|LTTTZZJOO |
|XXTXXXJJJ |
|IIIIXXXXX |
+----------+
</pre>`,
    ),
};

export const Steps: Story = {
  name: 'Step through a fumen',
  args: { readonly: true, fumen: T_SPIN_STEPS },
  parameters: { about: 'A fumen of several pages gets buttons, arrow keys and its comments.' },
  render: (args) => board(args, { style: '--tetris-cell-size: 28px' }),
};

export const Puzzle: Story = {
  name: 'A puzzle',
  args: { ...PUZZLE, autostart: true },
  parameters: {
    about: 'A stack, a queue and a goal. Build a roof with the L, then spin the T in.',
  },
};

export const Quiz: Story = {
  name: 'A puzzle from a fumen quiz',
  args: {
    rows: '12',
    fumen: WELL_QUIZ,
    goal: 'perfect-clear',
    gravity: '0',
    practice: true,
    autostart: true,
  },
  parameters: { about: 'A quiz brings its own stack, queue and held piece.' },
};
