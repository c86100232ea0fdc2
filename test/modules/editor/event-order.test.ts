import { expect } from '@open-wc/testing';
import { mount, part, record } from '../../support/board.js';

describe("an editor's events", () => {
  it('come in the documented order from the first stroke on, at the board and above it', async () => {
    const board = await mount('editable');
    const heard = [board, document].map((at) => record(at, ['input', 'field-change', 'change']));
    const surface = part(board, 'cursor').parentElement;
    for (const key of 'ts') surface.dispatchEvent(new KeyboardEvent('keydown', { key }));
    const stroke = ['input', 'field-change', 'change'];
    for (const events of heard) expect(events.map(([type]) => type)).to.eql([...stroke, ...stroke]);
  });
});
