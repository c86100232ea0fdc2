import type { Values } from '../site/controls.js';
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

export const MatchOfThree: Story = {
  name: 'A match of three',
  args: { player: 'You' },
  argTypes: withoutControls('opponent', 'remote'),
  parameters: {
    about: 'Press Play. Two bots stand for friends on other pages, and are always ready.',
  },
  render(args) {
    const small = { style: '--tetris-cell-size: 12px' };
    const page = (name: string, own: Values): string => `
      ${board({ ...args, ...own, opponent: `${name}-1 ${name}-2` }, { class: name })}
      ${board({ remote: true, hud: 'off' }, { id: `${name}-1`, class: name, ...small })}
      ${board({ remote: true, hud: 'off' }, { id: `${name}-2`, class: name, ...small })}`;
    const bot = { bot: '1', autostart: true, loop: true };
    return `${page('here', {})}
    <div hidden>${page('east', { ...bot, player: 'East' })}${page('west', { ...bot, player: 'West' })}
    </div>
    <script type="module">
      // Between computers, each page has a WebSocket to one room.
      const room = \`room-\${Math.random()}\`;
      for (const page of ['.here', '.east', '.west']) {
        const channel = new BroadcastChannel(room);
        for (const board of document.querySelectorAll(page)) board.channel = channel;
      }
    </script>`;
  },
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
