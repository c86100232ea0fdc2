import { SPRINT } from '../site/games.js';
import { SPRINT_SAVE } from '../site/recording.js';
import { board, type Story } from './board.js';

export default { title: 'Set a challenge', id: 'challenges' };

export const Sprint: Story = {
  name: '40-line sprint',
  args: SPRINT,
  parameters: { about: 'A goal shows its progress, and the result is a time. R starts again.' },
};

export const TwoMinutes: Story = {
  name: '2-minute round',
  args: { 'time-limit': '120', countdown: '3' },
  parameters: { about: 'Three seconds to get ready, two minutes to play, and a score at the end.' },
};

export const TurnBased: Story = {
  name: 'Turn-based',
  args: { gravity: '0' },
  parameters: { about: 'Without gravity, a piece waits until you drop it.' },
};

export const Survey: Story = {
  name: 'A round in a survey',
  args: { seed: 'wave-1', 'time-limit': '30', disallow: ['pause', 'restart', 'turn-based'] },
  parameters: {
    about: 'Everyone gets the same pieces and one unbroken try. The result goes into the form.',
  },
  render: (args) => `
    ${board(args, { id: 'round' })}
    <form id="answers">
      <label>Score <input name="score" readonly /></label>
      <label>Saved game, to check it by <input name="save" readonly /></label>
    </form>
    <script type="module">
      const board = document.querySelector('#round');
      const { score, save } = document.querySelector('#answers').elements;
      board.addEventListener('game-over', ({ detail }) => {
        score.value = detail.score;
        save.value = board.save();
      });
    </script>`,
};

export const Replay: Story = {
  name: 'Watch a replay',
  args: { replay: SPRINT_SAVE, autostart: true },
  parameters: { about: 'The text from save() plays like a video, with speeds and a seek bar.' },
};

export const Survival: Story = {
  name: 'Survive for a minute',
  args: { goal: 'survive:60', 'start-level': '9', 'start-garbage': '6' },
  parameters: { about: 'Last until the time is up, and score what you can on the way.' },
};
