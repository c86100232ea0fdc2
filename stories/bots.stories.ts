import { BANNER } from '../site/games.js';
import { board, sideBySide, withoutControls, type Story } from './board.js';

export default { title: 'Bots and versus', id: 'bots' };

export const Banner: Story = {
  name: 'A banner that plays itself',
  args: BANNER,
  parameters: { about: 'It rests while off screen, and waits to be started under reduced motion.' },
};

export const Strategy: Story = {
  name: 'A strategy of your own',
  args: { bot: '3', autostart: true, loop: true },
  parameters: { about: 'This one tries each turn in each column, and keeps the tidiest result.' },
  render: (args) => `
    ${board(args, { id: 'pupil' })}
    <script type="module">
      // A cell costs its height, and a covered gap costs a lot.
      function cost({ field }) {
        let total = 0;
        field.forEach((row, y) => [...row].forEach((cell, x) => {
          if (cell !== '.') total += field.length - y;
          else if (y > 0 && field[y - 1][x] !== '.') total += 12;
        }));
        return total;
      }

      document.querySelector('#pupil').strategy = (game) => {
        const plans = [];
        for (let turns = 0; turns < 4; turns++) {
          for (let steps = -game.columns; steps <= game.columns; steps++) {
            const actions = Array(turns).fill('rotate-cw');
            actions.push(...Array(Math.abs(steps)).fill(steps < 0 ? 'left' : 'right'));
            const trial = game.clone();
            if (!actions.every((action) => trial.act(action))) continue;
            trial.act('hard-drop');
            plans.push({ actions, cost: cost(trial) });
          }
        }
        return plans.sort((a, b) => a.cost - b.cost)[0].actions;
      };
    </script>`,
};

export const AgainstTheBot: Story = {
  name: 'You against the bot',
  parameters: { about: 'Start the left board, and both begin. Clear two lines or more to attack.' },
  args: { bot: '1' },
  argTypes: withoutControls('opponent'),
  // The controls for the bot are the rival's alone.
  render: ({ bot, 'bot-style': style, ...args }) => `
    ${board({ ...args, opponent: 'rival' })}
    ${board({ ...args, bot, 'bot-style': style }, { id: 'rival' })}`,
};

export const AgainstSeveralBots: Story = {
  name: 'You against three bots',
  parameters: {
    about:
      'Each attack goes to the next rival in turn, whose name is marked. The last one left wins.',
  },
  args: { player: 'You' },
  argTypes: withoutControls('opponent', 'bot'),
  render: (args) => {
    const rivals = { Slow: '0.7', Steady: '1', Quick: '1.5' };
    const small = Object.entries(rivals).map(([player, bot]) =>
      board(
        { ...args, player, bot, hud: 'off' },
        { id: player, style: '--tetris-cell-size: 10px' },
      ),
    );
    return [board({ ...args, opponent: Object.keys(rivals).join(' ') }), ...small].join('\n');
  },
};

export const TwoPlayers: Story = {
  name: 'Two players, one keyboard',
  args: { keyboard: 'page', seed: 'fair' },
  parameters: {
    about: 'The two presets share no move key, and one seed deals both the same pieces.',
  },
  ...sideBySide([
    { keys: 'wasd', gamepad: '0', opponent: 'second' },
    { id: 'second', keys: 'arrows', gamepad: '1' },
  ]),
};

export const BotAgainstBot: Story = {
  name: 'Bot against bot',
  args: { bot: '4', autostart: true, loop: true },
  parameters: {
    about:
      'The left one plays to send rows, the right one to last. A red bar is garbage on its way.',
  },
  ...sideBySide([
    { 'bot-style': 'attack', opponent: 'survivor' },
    { id: 'survivor', 'bot-style': 'survive' },
  ]),
};
