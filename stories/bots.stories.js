import { board, boards } from './board.js';

export default { title: 'Bots and versus', id: 'bots' };

export const Banner = {
  name: 'A banner that plays itself',
  args: { bot: 8, autostart: true, loop: true, columns: 60, rows: 12, hud: false },
  parameters: { about: 'It rests while off screen, and waits to be started under reduced motion.' },
};

export const Strategy = {
  name: 'A strategy of your own',
  args: { bot: 3, autostart: true, loop: true },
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
          for (let steps = -5; steps <= 5; steps++) {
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

export const AgainstTheBot = {
  name: 'You against the bot',
  parameters: { about: 'Start the left board, and both begin. Clear two lines or more to attack.' },
  render: (args) => boards(args, [{ opponent: 'rival' }, { id: 'rival', bot: 1 }]),
};

export const TwoPlayers = {
  name: 'Two players, one keyboard',
  args: { keyboard: 'page', seed: 'fair' },
  parameters: {
    about: 'The two presets share no move key, and one seed deals both the same pieces.',
  },
  render: (args) =>
    boards(args, [
      { keys: 'wasd', opponent: 'second' },
      { id: 'second', keys: 'arrows' },
    ]),
};

export const BotAgainstBot = {
  name: 'Bot against bot',
  args: { autostart: true, loop: true },
  parameters: { about: 'The red bar beside a board is the garbage on its way.' },
  render: (args) =>
    boards(args, [
      { bot: 6, opponent: 'slower' },
      { id: 'slower', bot: 3 },
    ]),
};
