// One table of tests for an <input> and an editor, so that the browser says what is right.
import { expect } from '@open-wc/testing';
import { afterTest, place } from '../../support/board.js';
import { click, nextRealFrame, press } from '../../support/browser.js';

const CONTROLS = {
  'an <input>': {
    tag: (attributes) => `<input ${attributes}>`,
    name: 'text',
    keys: ['Home', 'Delete', 'ShiftLeft+KeyT'],
  },
  'an editor': {
    tag: (attributes) => `<tetris-board editable rows="4" ${attributes}></tetris-board>`,
    name: 'stack',
    keys: ['KeyT'],
  },
};

const loaded = (frame) =>
  new Promise((resolve) => frame.addEventListener('load', resolve, { once: true }));

for (const [kind, { tag, name, keys }] of Object.entries(CONTROLS)) {
  /** It waits for nothing. The `@` in the markup stands for the control. */
  function put(attributes = 'value=".X.."', markup = '<form><fieldset>@</fieldset></form>') {
    const box = place(markup.replace('@', tag(`id="c" name="a" ${attributes}`)));
    const form = box.querySelector('form');
    const sent = () => new FormData(form).get('a');
    return { box, form, sent, control: box.querySelector('#c') };
  }

  /** The visitor makes the first cell or letter a T. */
  async function edit(control) {
    await control.updateComplete;
    await nextRealFrame();
    control.focus();
    await press(...keys);
    control.blur();
  }

  function eventsAt(target, ...types) {
    const events = [];
    for (const type of types) target.addEventListener(type, (event) => events.push(event));
    return events;
  }

  describe(`the value of ${kind}`, () => {
    it('is its value attribute at first, also for the form', () => {
      const { control, sent } = put();
      expect([sent(), control.value, control.defaultValue]).to.eql(['.X..', '.X..', '.X..']);
    });

    it('is sent even when it is empty', () => expect(put('').sent()).to.equal(''));

    it('reaches the form as it is set, with no event and no attribute', () => {
      const { control, form, sent } = put();
      const events = eventsAt(form, 'input', 'change');
      control.value = 'OO..';
      expect([sent(), control.getAttribute('value'), events]).to.eql(['OO..', '.X..', []]);
    });

    it('reaches a form that the control has only just joined', () => {
      const { control, form, sent } = put();
      const copy = Object.assign(control.cloneNode(), { value: 'OO..' });
      form.replaceChildren(copy);
      expect(sent()).to.equal('OO..');
    });

    it('follows the default until it is set, and again after a reset', () => {
      const { control, form, sent } = put();
      const values = [
        () => control.setAttribute('value', 'I...'),
        () => (control.value = 'I...'),
        () => (control.defaultValue = 'J...'),
        () => form.reset(),
        () => (control.defaultValue = 'L...'),
        () => control.removeAttribute('value'),
      ].map((step) => (step(), sent()));
      expect(values).to.eql(['I...', 'I...', 'I...', 'J...', 'L...', '']);
    });

    it('is the default when it is set and reset in one task', async () => {
      const { control, form, sent } = put();
      control.value = 'OO..';
      form.reset();
      await control.updateComplete;
      expect([sent(), control.value]).to.eql(['.X..', '.X..']);
    });

    it("is the visitor's whatever the default becomes, until a silent reset", async () => {
      const { control, form, sent } = put();
      await edit(control);
      control.defaultValue = 'OO..';
      expect(sent()).to.equal('TX..');
      const events = eventsAt(form, 'input', 'change');
      form.reset();
      expect([sent(), events]).to.eql(['OO..', []]);
    });

    it('is in the form by the time of input, and then of change', async () => {
      const { control, form, sent } = put();
      const heard = [];
      for (const name of ['input', 'change']) {
        form.addEventListener(name, ({ type, target, composed }) =>
          heard.push([type, target === control, composed, sent()]),
        );
      }
      await edit(control);
      expect(heard.slice(-2)).to.eql([
        ['input', true, true, 'TX..'],
        ['change', true, false, 'TX..'],
      ]);
    });

    it('is there again after Back', async function () {
      this.timeout(30_000);
      const frame = place(
        '<iframe height="400" src="/test/modules/editor/form-page.html">',
      ).firstChild;
      await loaded(frame);
      await edit(frame.contentDocument.forms[0][name]);
      frame.contentWindow.location.search = '?away';
      await loaded(frame);
      frame.contentWindow.history.back();
      await loaded(frame);
      const sent = () => Object.fromEntries(new FormData(frame.contentDocument.forms[0]));
      while (sent()[name] === '.X..') await nextRealFrame();
      expect(sent()).to.include({ [name]: 'TX..', untouched: 'XX..' });
    });

    it('is there again after Back in a window of its own', async function () {
      this.timeout(30_000);
      const opener = place('<button>Open</button>').firstChild;
      const opened = new Promise((resolve) => {
        opener.onclick = () => resolve([open('/test/modules/editor/form-page.html')]);
      });
      await click(opener);
      const [page] = await opened;
      afterTest(() => page.close());
      const until = async (isSo) => {
        while (!isSo()) await new Promise((resolve) => setTimeout(resolve, 10));
      };
      const isAt = (search) => page.location.search === search && !!page.document.forms[0]?.[name];
      const sent = () => new FormData(page.document.forms[0]).get(name);
      await until(() => isAt('') && page.document.readyState === 'complete');
      page.document.forms[0][name].value = 'TX..';
      await until(() => sent() === 'TX..');
      await new Promise(page.requestAnimationFrame);
      page.location.search = '?away';
      await until(() => isAt('?away') && page.document.readyState === 'complete');
      expect(sent()).not.to.equal('TX..');
      page.history.back();
      await until(() => isAt('') && sent() === 'TX..');
    });
  });

  describe(`the validity of ${kind}`, () => {
    it('lacks a value while it is required and empty', () => {
      const { control, form } = put('required');
      const events = eventsAt(control, 'invalid');
      expect([form.checkValidity(), control.checkValidity(), events.length]).to.eql([
        false,
        false,
        2,
      ]);
      expect([control.validity.valueMissing, control.matches(':invalid')]).to.eql([true, true]);
      expect(control.validationMessage).to.equal(
        place('<input required>').firstChild.validationMessage,
      );
      control.value = 'OOOO......';
      expect([form.checkValidity(), control.validationMessage]).to.eql([true, '']);
    });

    it('follows required at once, as a property or an attribute', () => {
      const { control, form } = put('');
      control.required = true;
      expect([form.checkValidity(), control.hasAttribute('required')]).to.eql([false, true]);
      control.removeAttribute('required');
      expect([form.checkValidity(), control.required]).to.eql([true, false]);
    });

    it('stops the form and takes the focus, until the visitor has filled it in', async () => {
      const { control, form } = put('required');
      const submits = eventsAt(form, 'submit');
      form.addEventListener('submit', (event) => event.preventDefault());
      await control.updateComplete;
      expect([control.reportValidity(), document.activeElement === control]).to.eql([false, true]);
      form.requestSubmit();
      await edit(control);
      form.requestSubmit();
      expect(submits.length).to.equal(1);
    });

    it("keeps the page's own message until that is taken back", () => {
      const { control, form } = put();
      control.setCustomValidity('Too low');
      control.value = 'OO..';
      expect([form.checkValidity(), control.validity.customError]).to.eql([false, true]);
      expect(control.validationMessage).to.equal('Too low');
      control.setCustomValidity('');
      expect([form.checkValidity(), control.validity.valid]).to.eql([true, true]);
    });

    it('holds outside a form too', () => {
      const { control } = put('required', '@');
      expect([control.form, control.willValidate, control.checkValidity()]).to.eql([
        null,
        true,
        false,
      ]);
    });
  });

  for (const [how, lock, isSent] of [
    ['disabled', (control, isOn) => (control.disabled = isOn), false],
    ['in a disabled fieldset', (control, isOn) => (control.parentNode.disabled = isOn), false],
    ['readonly', (control, isOn) => control.toggleAttribute('readonly', isOn), true],
    ['readOnly', (control, isOn) => (control.readOnly = isOn), true],
  ]) {
    describe(`${kind} that is ${how}`, () => {
      it(`cannot be changed, and is ${isSent ? 'still' : 'not'} sent`, async () => {
        const { control, sent } = put();
        lock(control, true);
        expect(sent()).to.equal(isSent ? '.X..' : null);
        await edit(control);
        await click(control);
        expect([control.value, control.matches(':disabled')]).to.eql(['.X..', !isSent]);
        lock(control, false);
        await edit(control);
        expect(sent()).to.equal('TX..');
      });

      it('is not validated', () => {
        const { control, form } = put('required');
        lock(control, true);
        expect([form.checkValidity(), control.willValidate, control.validationMessage]).to.eql([
          true,
          false,
          '',
        ]);
        lock(control, false);
        expect([form.checkValidity(), control.willValidate]).to.eql([false, true]);
      });
    });
  }

  describe(`the place of ${kind}`, () => {
    it("is among its form's elements, also by the form attribute", () => {
      const { control, form, sent } = put('form="f" value=".X.."', '<form id="f"></form>@');
      expect([control.form === form, form.elements.a === control, sent()]).to.eql([
        true,
        true,
        '.X..',
      ]);
    });

    for (const markup of ['<label for="c"><b>Stack</b></label>@', '<label><b>Stack</b>@</label>']) {
      it(`is with its label, which gives it the keys: ${markup}`, async () => {
        const { box, control } = put('value=".X.."', markup);
        const label = box.firstChild;
        await control.updateComplete;
        await click(label.firstChild);
        expect([label.control, ...control.labels, document.activeElement]).to.have.ordered.members([
          control,
          label,
          control,
        ]);
        await press(...keys);
        expect(control.value).to.equal('TX..');
      });
    }
  });
}
