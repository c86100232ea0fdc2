import { expect } from '@open-wc/testing';
import { Game } from '../../src/engine/index.js';

describe('a written queue', () => {
  const forms = {
    'commas, spaces and lower case': ' t, i,o ... ',
    'lines and a byte-order mark': '\uFEFFT\r\nI\r\nO\r\n...\r\n',
    'an ellipsis': 'TIO…',
    'a Japanese keyboard': 'Ｔ、Ｉ，Ｏ．．．',
  };
  for (const [form, queue] of Object.entries(forms)) {
    it(`is read with ${form}`, () => expect(new Game({ queue }).options.queue).to.equal('TIO...'));
  }
});
