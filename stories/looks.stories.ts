import { LANGUAGES } from '../site/controls.js';
import { THEMES } from '../src/view/view-model.js';
import { board, sideBySide, type Story } from './board.js';

export default { title: 'Make it your own', id: 'looks' };

/** A game under way, with all seven types in its stack. It holds still until you play. */
const MIDGAME = {
  rows: '12',
  field: 'I........./I.......OO/IJ...SS.OO/IJJJSSZZ.L/TTT.OOXZZL/XTXXOO.XLL',
  queue: 'TLSIZ...',
  previews: '3',
  gravity: '0',
  autostart: true,
};

export const Themes: Story = {
  args: MIDGAME,
  parameters: { about: "Light, dark, slate and paper. With none, it follows the page's scheme." },
  ...sideBySide(THEMES.map((theme) => ({ theme }))),
};

export const Skins: Story = {
  args: MIDGAME,
  parameters: {
    about: 'Flat, pixel, neon and candy. Each goes with any theme. The default is gloss.',
  },
  ...sideBySide(['flat', 'pixel', 'neon', 'candy'].map((skin) => ({ skin }))),
};

export const Languages: Story = {
  args: { rows: '16', previews: '3' },
  parameters: { about: 'The words follow lang, on the board or on any ancestor.' },
  ...sideBySide(LANGUAGES.map((lang) => ({ lang }))),
};

export const Patterns: Story = {
  name: 'Patterns for colour blindness',
  args: { ...MIDGAME, patterns: 'on' },
  parameters: { about: 'Each type has its own mark. The second board has its colour taken away.' },
  ...sideBySide([{}, { style: 'filter: grayscale(1)' }]),
};

export const OwnFigures: Story = {
  name: 'Choose the figures',
  args: { ...MIDGAME, hud: 'time pieces pace best next' },
  parameters: { about: 'The hud list says what shows around the board, and in which order.' },
};

export const OwnWords: Story = {
  name: 'Words of your own',
  args: { rows: '16' },
  parameters: { about: "Slots replace the overlay's text, and messages replaces any other word." },
  render: (args) => `
    ${board(
      args,
      { id: 'waiting' },
      `<p slot="ready">Your order is on its way.<br />Care to pack a few boxes?</p>
       <p slot="paused">Tea break.</p>
       <p slot="over">The van is full!</p>`,
    )}
    <script type="module">
      document.querySelector('#waiting').messages = {
        start: 'Start packing', score: 'Tips', lines: 'Shelves',
      };
    </script>`,
};

export const BrandColours: Story = {
  name: 'Your colours',
  args: { ...MIDGAME, theme: 'light' },
  parameters: { about: 'A handful of custom properties match the board to a site.' },
  render: (args) => `
    <style>
      .handheld {
        --tetris-background: #d5e3a8;
        --tetris-grid-color: #c5d594;
        --tetris-text-color: #16280f;
        --tetris-accent-color: #2c4a1e;
        --tetris-map-color: #6b8c42;
        --tetris-piece-color: #2c4a1e;
      }
    </style>
    ${board(args, { class: 'handheld' })}`,
};

export const Pictures: Story = {
  name: 'Pictures for cells',
  args: { ...MIDGAME, theme: 'dark' },
  parameters: {
    about: 'Any CSS image, for every cell or for one type, over a backdrop of your own.',
  },
  render: (args) => `
    <style>
      .night {
        --tetris-image: radial-gradient(circle, #fffc 18%, #0000 22% 52%, #0005 56%);
        --tetris-image-t: repeating-conic-gradient(#fff9 0 25%, #0000 0 50%);
        --tetris-background: transparent;
        --tetris-grid-color: #ffffff14;
        --tetris-panel-background: #160f38;
        --tetris-accent-color: #ffd166;
        --tetris-accent-text-color: #160f38;
        border-radius: 16px;
        background: linear-gradient(#160f38, #5b2a86 70%, #d1607a);
      }
    </style>
    ${board(args, { class: 'night' })}`,
};

export const OwnMenus: Story = {
  name: 'Menus of your own',
  args: { rows: '14', previews: '3', overlay: false },
  parameters: { about: "Nothing covers the cells. The board's state picks the page's own button." },
  render: (args) => `
    <style>
      #plain ~ nav button { display: none; }
      #plain:state(ready) ~ nav .ready,
      #plain:state(playing) ~ nav .playing,
      #plain:state(paused) ~ nav .paused,
      #plain:state(over) ~ nav .over { display: block; }
    </style>
    ${board(args, { id: 'plain' })}
    <nav aria-label="Game" style="width: 10em">
      <button class="ready" commandfor="plain" command="--start">Off we go</button>
      <button class="playing" commandfor="plain" command="--pause">Hold on</button>
      <button class="paused" commandfor="plain" command="--resume">Carry on</button>
      <button class="over" commandfor="plain" command="--start">Once more</button>
    </nav>`,
};

export const Restyled: Story = {
  name: 'Restyled from outside',
  args: { ...MIDGAME, controls: 'on', theme: 'dark' },
  parameters: { about: 'Parts, states and custom properties reach everything that is drawn.' },
  render: (args) => `
    <style>
      .sweets {
        --tetris-cell-size: 30px;
        --tetris-font: Georgia, serif;
        --tetris-background: #2a1238;
        --tetris-grid-color: transparent;
        --tetris-text-color: #ffeefa;
        --tetris-accent-color: #ff9ad5;
        --tetris-color-i: #7ee8fa;
        --tetris-color-j: #9aa8ff;
        --tetris-color-l: #ffb38a;
        --tetris-color-o: #ffe98a;
        --tetris-color-s: #9cf0b4;
        --tetris-color-t: #ff9ad5;
        --tetris-color-z: #ff7d92;
        --tetris-color-garbage: #75568a;
        border-radius: 16px;
      }
      .sweets:state(playing) { box-shadow: 0 12px 48px #ff5fc466; }
      .sweets::part(board) { border-radius: 15px; background: linear-gradient(#1d0b29, #4a1a5c); box-shadow: none; }
      .sweets::part(filled), .sweets::part(preview) {
        border-radius: 50%;
        background-image: radial-gradient(circle at 32% 28%, #fffc, #fff0 45%);
        box-shadow: inset -2px -3px 5px #0004;
        scale: 0.92;
      }
      .sweets::part(ghost) { border-radius: 50%; background: #ffeefa80; box-shadow: none; scale: 0.3; }
      .sweets::part(button) { border-color: transparent; border-radius: 99px; background: #ff9ad5; color: #2a1238; }
    </style>
    ${board(args, { class: 'sweets' })}`,
};
