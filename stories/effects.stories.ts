import { sideBySide, type Story } from './board.js';

export default { title: 'See the effects', id: 'effects' };

/** The upright I has only to be dropped. */
const FOUR_LINES = {
  field: 'SS......../JSS...ZZ../OOLTT.TSSI/OOJJT.SSLI/ZZJOO.LLLI/TZZOO.JJJI',
  queue: 'I...',
  gravity: '0',
  practice: true,
  sound: true,
};

export const FourLines: Story = {
  name: 'Four lines at once',
  args: FOUR_LINES,
  parameters: { about: 'Turn the I to the right, and drop it. Undo lets you do it again.' },
};

export const Danger: Story = {
  name: 'In danger',
  args: {
    field: `${'LL.....SS./JJJ.TTT.OO/ZZ.IIII.OO/'.repeat(5)}XXXX.XXXXX/XXXX.XXXXX`,
    gravity: '0',
    autostart: true,
  },
  parameters: { about: 'The board warns while the stack reaches its top fifth.' },
};

export const AtThreeSpeeds: Story = {
  name: 'At three speeds',
  ...sideBySide([{ bot: '2' }, { bot: '10' }, { bot: '60' }]),
  args: { 'bot-style': 'attack', hud: ['lines'], autostart: true, loop: true },
  parameters: { about: 'The faster the play, the fewer the effects.' },
};

export const WithAndWithout: Story = {
  name: 'With and without',
  ...sideBySide([{ effects: true }, { effects: false }]),
  args: { bot: '3', seed: 'effects', hud: ['lines'], autostart: true, loop: true },
};
