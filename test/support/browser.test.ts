import { expect, fixture, html } from '@open-wc/testing';
import { install } from '@sinonjs/fake-timers';
import * as browser from './browser.js';

const { can, itIf } = browser;

function record(target, types, describe = (event) => event.type) {
  const log = [];
  for (const type of types) target.addEventListener(type, (event) => log.push(describe(event)));
  return log;
}

describe('the browser driver', () => {
  it('presses keys by their code', async () => {
    const codes = ['ArrowLeft', 'Space', 'KeyZ', 'Digit1', 'Enter', 'Escape', 'ShiftLeft', 'Comma'];
    const input = await fixture(html`<input />`);
    const log = record(input, ['keydown'], (event) => event.isTrusted && event.code);
    input.focus();
    await browser.press(...codes);
    expect(log).to.eql(codes);
  });

  it('holds a key until it is let go, and sets no timer', async () => {
    const input = await fixture(html`<input />`);
    const log = record(input, ['keydown', 'keyup']);
    input.focus();
    const clock = install({ toFake: ['setTimeout', 'requestAnimationFrame'] });
    try {
      await browser.keyDown('ArrowDown');
      expect(log).to.eql(['keydown']);
      await browser.keyUp('ArrowDown');
      expect(log).to.eql(['keydown', 'keyup']);
      expect(clock.countTimers()).to.equal(0);
    } finally {
      clock.uninstall();
    }
  });

  it('clicks, types and moves the focus with chords', async () => {
    const [first, second] = (await fixture(html`<p><input /><input /></p>`)).children;
    await browser.click(second);
    await browser.type('Hi there');
    expect(second.value).to.equal('Hi there');
    await browser.press('ShiftLeft+Tab');
    expect(first.matches(':focus')).to.equal(true);
  });

  it('sizes the viewport', async () => {
    await browser.setViewport({ width: 320, height: 568 });
    expect([innerWidth, innerHeight]).to.eql([320, 568]);
  });

  it('starts each test at 800 × 600', () => {
    expect([innerWidth, innerHeight]).to.eql([800, 600]);
  });

  itIf(can.scale)('scales the pixels', async () => {
    await browser.setViewport({ scale: 1.25 });
    expect(devicePixelRatio).to.equal(1.25);
  });

  itIf(can.touch)('drags and taps with a finger', async () => {
    const pad = await fixture(html`<div style="height: 200px; touch-action: none"></div>`);
    const types = ['pointerdown', 'pointermove', 'pointerup'];
    const log = record(pad, types, (event) => event.pointerType === 'touch' && event.type);
    const finger = await browser.touch(pad);
    await finger.moveBy(40, 0);
    await finger.lift();
    await browser.tap(pad);
    expect(log).to.eql([...types, 'pointerdown', 'pointerup']);
  });

  itIf(can.emulateMedia)('emulates media', async () => {
    await browser.emulateMedia({ media: 'print', reducedMotion: 'reduce', forcedColors: 'active' });
    const query = 'print and (prefers-reduced-motion) and (forced-colors: active)';
    expect(matchMedia(query).matches).to.equal(true);
  });

  itIf(can.emulateTouchScreen)('emulates a touch screen', async () => {
    await browser.emulateTouchScreen();
    expect(matchMedia('screen and (pointer: coarse)').matches).to.equal(true);
  });
});
