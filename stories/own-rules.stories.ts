import { ARCADE, TETRIO } from '../site/games.js';
import { board, scripted, type Story } from './board.js';

export default { title: 'Rules of your own', id: 'own-rules' };

export const Tetrio: Story = {
  name: "TETR.IO's kicks and spins",
  args: { ...TETRIO, field: '......X.../XXXX..XXXX/XXX..XXXXX', queue: 'S...' },
  parameters: {
    about: 'Every piece can spin. Turn the S left, lower it into the gap, and turn it left again.',
  },
};

export const Arcade: Story = {
  name: 'An arcade game with instant gravity',
  args: ARCADE,
  parameters: {
    about:
      'Pieces land at once, and rest for less time on each level. Keep a turn key down between pieces, and the next enters turned.',
  },
};

export const RareBomb: Story = {
  name: 'A rare bomb piece',
  args: {
    shapes: 'I; J; L; O; S; T; Z; B: X',
    dealing: 'bag: IJLOSTZ IJLOSTZ B',
    queue: 'B...',
    'start-garbage': '6',
  },
  parameters: { about: 'One piece in fifteen is a bomb, which blasts a hole five cells wide.' },
  render: scripted(
    'rare-bomb',
    `
      board.addEventListener('piece-lock', ({ detail: { type, cells, count } }) => {
        if (type !== 'B' || count) return;
        const [[y, x]] = cells;
        const field = board.game.field.map((text, row) =>
          text.replace(/./g, (cell, column) => (Math.hypot(row - y, column - x) < 2.5 ? '.' : cell)),
        );
        board.edit({ field });
      });`,
  ),
};

/** Each turn of a piece: in place, then one cell down, then to either side. */
const SINKING_KICKS = [...'IJLOSTZ'].flatMap((type) =>
  ['NE', 'ES', 'SW', 'WN', 'NW', 'WS', 'SE', 'EN'].map(
    (turn) => `${type}.${turn}=${type === 'L' ? '(0,0)(0,-1)(-1,0)(1,0)' : `&L.${turn}`}`,
  ),
);

export const KickTable: Story = {
  name: 'A kick table',
  args: { kicks: SINKING_KICKS.join('; ') },
  parameters: {
    about:
      "Every piece turns about one of its cells, so I and O wobble. Paste one of solution-finder's .properties files into kicks.",
  },
};

export const OwnAttack: Story = {
  name: 'Your own attack',
  args: { attack: '1, 2, 3, 4' },
  parameters: { about: 'Every line that you or the bot clears sends one row.' },
  render: (args) =>
    board(args, { id: 'attacker' }) + board({ ...args, bot: '1.5', opponent: 'attacker' }),
};

export const OwnHud: Story = {
  name: 'A HUD outside the board',
  args: { hud: 'off' },
  parameters: { about: 'The page draws the held and coming pieces itself, with pieceSvg.' },
  render: (args) => `
    <div style="display: flex; gap: 16px; font: 600 14px system-ui">
      <div style="width: 64px">Held<p id="held"></p></div>
      ${board(args, { id: 'plain' })}
      <div style="width: 64px">
        Next<p id="next" style="display: grid; grid-auto-rows: 44px"></p>
        <p id="chains"></p>
      </div>
    </div>
    <script type="module">
      const board = document.querySelector('#plain');
      const draw = (type) => TetrisBoardLib.pieceSvg(type, { shapes: board.game.options.shapes });
      function show() {
        if (!board.game) return;
        const { held, next, combo, backToBack } = board.game;
        document.querySelector('#held').innerHTML = held ? draw(held) : '';
        document.querySelector('#next').innerHTML = next.slice(0, 4).map(draw).join('');
        document.querySelector('#chains').textContent = [
          combo > 1 ? 'Combo ' + (combo - 1) : '',
          backToBack ? 'Back-to-back ready' : '',
        ].join(' ');
      }
      board.addEventListener('game-change', show);
      board.updateComplete.then(show);
    </script>`,
};
