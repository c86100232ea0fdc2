import { board, type Story } from './board.js';

export default { title: 'Puzzles and drills', id: 'puzzles' };

const PRACTICE = { rows: '10', gravity: '0', practice: true, hints: true };

/** A board with a page's own button that draws another queue. */
const withNewQueue: Story['render'] = (args) => `
  ${board(args, { id: 'drill' })}
  <p><button commandfor="drill" command="--reset">New queue</button></p>`;

export const Hints: Story = {
  name: 'A puzzle with hints',
  args: {
    ...PRACTICE,
    field: 'XX......../X......XXX/XX.XXXXXXX',
    queue: 'TOL',
    goal: 't-spin:2',
  },
  parameters: {
    about: 'H outlines the next place. After a wrong move, it says how many undos would mend that.',
  },
};

export const Opener: Story = {
  name: 'Drill an opener',
  args: { ...PRACTICE, queue: '*p7', target: 'XXXX....SS/XXXX...SST/XXXX..ZZTT/XXXX...ZZT' },
  parameters: {
    about:
      'Build the perfect clear opener from a shuffled bag. S, T and Z have their places, and the other four make the box in any way. A few bags cannot build it, which Hint will tell you.',
  },
  render: withNewQueue,
};

export const PerfectClear: Story = {
  name: 'Drill a perfect clear',
  args: {
    ...PRACTICE,
    field: 'LLL.....SS/LOO....SST/JOO...ZZTT/JJJ....ZZT',
    held: 'I',
    queue: '*p4',
    goal: 'perfect-clear',
  },
  parameters: {
    about:
      'Finish the opener with the next bag. Each new game draws a new queue, and Retry keeps it. About one queue in six has no solution.',
  },
  render: withNewQueue,
};

export const Winnable: Story = {
  name: 'Only queues that can win',
  args: {
    ...PRACTICE,
    field: 'XXXX....XX/XXXX...XXX/XXXX..XXXX/XXXX...XXX',
    queue: '*p4',
    goal: 'perfect-clear',
    winnable: true,
  },
  parameters: {
    about:
      'Two queues in five cannot clear this stack, and the board never deals those. Change the queue to [SZ]p2 to see what it says where none can.',
  },
  render: withNewQueue,
};
