// One table of tests for an <img> and for each board that is no editor.
import { expect } from '@open-wc/testing';
import { microtasks, part, place } from '../../support/board.js';
import { click } from '../../support/browser.js';

const PICTURES = {
  'an <img>': '<img class="it" name="a" width="60" height="60" alt="A stack">',
  'a diagram': '<tetris-board class="it" name="a" required readonly field="XX..XX"></tetris-board>',
  'a game': '<tetris-board class="it" name="a" required rows="8"></tetris-board>',
};

async function drawn(box) {
  await Promise.all([...box.querySelectorAll('.it')].map((each) => each.updateComplete));
  return box;
}

/** Beside any button of a game. */
function clickOn(picture) {
  const { x, y } = picture.getBoundingClientRect();
  return click({ x: x + 5, y: y + 5 });
}

for (const [kind, tag] of Object.entries(PICTURES)) {
  const put = (markup) => drawn(place(markup.replaceAll('@', tag)));

  describe(kind, () => {
    it('adds nothing to its form, and lets every element be checked', async () => {
      const form = (await put('<form>@<input name="b"></form>')).firstChild;
      const elements = [...form.elements];
      expect(elements.every((each) => each.checkValidity() && each.validity.valid)).to.equal(true);
      expect(elements.filter(({ willValidate }) => willValidate).length).to.equal(1);
      expect([[...new FormData(form).keys()], form.reportValidity()]).to.eql([['b'], true]);
    });

    for (const markup of [
      '@<input type="radio">',
      '<input type="radio">@',
      '@@<input type="radio" id="r">',
    ]) {
      it(`leaves a label to its radio: ${markup}`, async () => {
        const label = (await put(`<label>${markup}</label>`)).firstChild;
        const radio = label.querySelector('input');
        await clickOn(label.querySelector('.it'));
        expect([radio.checked, radio.labels[0] === label]).to.eql([true, true]);
      });
    }

    it('ticks a checkbox once for each click', async () => {
      const label = (await put('<label>@<input type="hidden"><input type="checkbox"></label>'))
        .firstChild;
      await clickOn(label.firstChild);
      expect(label.lastChild.checked).to.equal(true);
    });

    it('leaves the label to a radio that comes later, and to that of a copy', async () => {
      const box = await put('<label>@</label>');
      const label = box.firstChild;
      expect(label.control).to.equal(null);
      label.insertAdjacentHTML('beforeend', '<input type="radio">');
      await microtasks();
      box.prepend(label.cloneNode(true));
      await drawn(box);
      expect([...box.children].map((each) => each.control === each.lastChild)).to.eql([true, true]);
    });

    it("leaves a label's own for alone", async () => {
      const box = await put('<label for="far">@<input></label><input id="far">');
      expect(box.firstChild.control === box.lastChild).to.equal(true);
    });

    it('lets the page have its clicks in a disabled fieldset, once each', async () => {
      const box = await put(
        '<fieldset disabled><details><summary>@</summary></details></fieldset>',
      );
      const heard = [];
      const picture = box.querySelector('.it');
      for (const name of ['mousedown', 'mouseup', 'click']) {
        box.addEventListener(name, ({ target }) => heard.push(target === picture && name));
      }
      await clickOn(picture);
      expect([heard, box.querySelector('details').open]).to.eql([
        ['mousedown', 'mouseup', 'click'],
        true,
      ]);
    });
  });
}

describe('a label around a board', () => {
  const markup = `<label>${PICTURES['a diagram']}<input type="radio"></label>`;

  it('is as it was once the board has gone', async () => {
    const label = (await drawn(place(markup))).firstChild;
    label.firstChild.remove();
    expect(label.getAttributeNames()).to.eql([]);
  });

  it("is the board's once that is an editor", async () => {
    const label = (await drawn(place(markup))).firstChild;
    const board = label.firstChild;
    await Object.assign(board, { readOnly: false, editable: true }).updateComplete;
    await click(part(board, 'board'));
    expect([label.control === board, label.lastChild.checked]).to.eql([true, false]);
  });
});
