import { board, withoutControls, type Story } from './board.js';

export default { title: 'Over a network', id: 'online' };

export const Match: Story = {
  name: 'A match',
  args: { player: 'You' },
  argTypes: withoutControls('opponent', 'remote'),
  parameters: {
    about: 'Press Play. The bot stands for a friend on another page, and only messages reach it.',
  },
  render: (args) => `
    ${board({ ...args, opponent: 'rival' }, { id: 'me' })}
    ${board({ remote: true }, { id: 'rival' })}
    <div hidden>
      ${board({ ...args, player: 'Bot', opponent: 'seen', bot: '1', autostart: true, loop: true }, { id: 'far' })}
      ${board({ remote: true }, { id: 'seen' })}
    </div>
    <script type="module">
      // Between computers, each side has a WebSocket or an RTCDataChannel in place of its port.
      const { port1, port2 } = new MessageChannel();
      for (const board of document.querySelectorAll('#me, #rival')) board.channel = port1;
      for (const board of document.querySelectorAll('#far, #seen')) board.channel = port2;
    </script>`,
};

export const Watching: Story = {
  name: 'Watching a player',
  args: { player: 'You' },
  argTypes: withoutControls('remote'),
  parameters: { about: 'Play on the left. The right board gets your moves, and plays them again.' },
  render: (args) => `
    ${board(args, { id: 'source' })}
    ${board({ remote: true }, { id: 'view' })}
    <script type="module">
      const { port1, port2 } = new MessageChannel();
      document.querySelector('#source').channel = port1;
      document.querySelector('#view').channel = port2;
    </script>`,
};
