import { PUZZLE, WELL_QUIZ } from '../site/games.js';
import { diagramSvg } from '../src/diagram/index.js';
import { board, sideBySide, withoutControls, type Story } from './board.js';

export default { title: 'Write about the game', id: 'positions' };

const T_SPIN_STEPS =
  'v115@RhB8CeH8AeF8JeAgWyABoo2ATjTeEFb0sDPM98Awx8?8AQe88ADoo2APJtJEFbEcEvoo2AU9UTASIDAEZWAAAvhD2k?QgA08UTAS4WSASI44D2Y0TASoEeEFb8bDFbUVEvXvxAtqui?AMn9rDyoo2AU9UTASYtSASICKEFb82D0N98AwMGoDFWAAAl?qQfAUgKKEFb82D0oo2AV2SrDyoo2AU9UTAS4gNEPKhAAAAP?qAUzrTASYD5DuY0TASIINElsCSASoKTASYttATJ2JEFbEmD?vg2CEFWAAA';

const SLOT = 'JJ......../J...SSZZII/JX.XXXXXOO';
const LARGE = { style: '--tetris-cell-size: 28px' };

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
      LARGE,
      `<pre>
|LLLZZ  OO |
|LTTTZZJOO |
|XXTXXXJJJ |
|IIIIXXXXX |
+----------+
</pre>`,
    ),
};

export const Marks: Story = {
  name: 'Marks, and the pieces to come',
  args: {
    readonly: true,
    field: SLOT,
    marks: '.*..X...../.TTT....../.1T2......',
    queue: 'TIL',
    held: 'O',
  },
  parameters: {
    about: 'A letter outlines a cell, a digit labels it, * highlights it and X crosses it.',
  },
  render: (args) => board(args, LARGE),
};

export const Mirror: Story = {
  name: 'A mirrored twin',
  args: { readonly: true, field: SLOT, marks: '.TTT....../..T.......', queue: 'TSL' },
  parameters: { about: 'mirror flips the position, and swaps S with Z and J with L.' },
  ...sideBySide([LARGE, { ...LARGE, mirror: true }]),
};

export const Pages: Story = {
  name: 'Pages written as text',
  args: { readonly: true },
  parameters: { about: 'Each pre is a page, with its own comment and marks.' },
  render: (args) =>
    board(
      args,
      LARGE,
      `
  <pre data-comment="Add a roof." data-marks="IIII....../........../..........">XXX...XXXX/XXXX.XXXXX</pre>
  <pre data-comment="Turn the T in." data-marks="...TTT..../....T.....">IIII....../XXX...XXXX/XXXX.XXXXX</pre>
  <pre data-comment="Two rows clear.">IIII......</pre>
`,
    ),
};

export const Picture: Story = {
  name: 'A picture that needs no script',
  args: { readonly: true },
  parameters: {
    about: 'The first is SVG from diagramSvg. Inside the tag, it stands in until the script comes.',
  },
  argTypes: withoutControls('field'),
  render: (args) => {
    const picture = diagramSvg({ field: SLOT, cellSize: 28 });
    return `${picture}\n${board({ ...args, field: SLOT }, {}, picture)}`;
  },
};

export const Editor: Story = {
  name: 'Paint a stack',
  args: { editable: true, name: 'stack', required: true, rows: '10', value: SLOT },
  parameters: {
    about: 'Paint by mouse, finger or keys, or paste text or a fumen. It is a field of its form.',
  },
  render: (args) => `
    <form>
      ${board(args)}
      <p><button type="reset">Reset the form</button></p>
    </form>`,
};

export const LockedEditors: Story = {
  name: 'Lock a painted stack',
  args: { editable: true, rows: '6', value: SLOT },
  parameters: { about: 'Neither can be painted. A form sends the first, and not the second.' },
  ...sideBySide([{ readonly: true }, { disabled: true }]),
};

export const Steps: Story = {
  name: 'Step through a fumen',
  args: { readonly: true, fumen: T_SPIN_STEPS, 'fumen-page': '2' },
  parameters: { about: 'A fumen of several pages gets buttons, arrow keys and its comments.' },
  render: (args) => board(args, LARGE),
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
