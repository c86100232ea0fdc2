import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { ESLint } from 'eslint';

const eslint = new ESLint({ ruleFilter: ({ ruleId }) => ruleId.startsWith('browser-floor/') });

/** The first word of each complaint about some code, were it in the package. */
async function refusedIn(code) {
  const [{ messages }] = await eslint.lintText(code, { filePath: 'src/script.ts' });
  return messages.map(({ message }) => message.split(' ')[0]).join(' ');
}

describe('the browser floor, in CSS,', () => {
  for (const [css, refused] of [
    ['a { color: color-mix(in srgb, red, blue); width: 1cqw }', ''],
    ['a { color: light-dark(red, blue) }', 'light-dark'],
    ['a { --x: max(round(1px, 2px), 1px) }', 'round'],
    ['a { height: 1lh; field-sizing: content }', '1lh field-sizing'],
    ['a { align-items: anchor-center }', 'anchor-center'],
    ['a:has(b) { top: 0 }', ':has'],
    ['a { & b { top: 0 } }', '&'],
    ['@starting-style { a { top: 0 } }', '@starting-style'],
    ['@media (prefers-reduced-transparency) { a { top: 0 } }', 'prefers-reduced-transparency'],
    ['a { user-select: none }', 'user-select'],
    ['a { -webkit-user-select: none; user-select: none }', ''],
    ['a { color: red; color: light-dark(red, blue) }', ''],
    ['a { color: red; color: light-dark(var(--x), blue) }', 'light-dark'],
    ['a { --x: red; --x: light-dark(red, blue) }', 'light-dark'],
    ['@supports (top: round(1px, 1px)) { a { --x: round(1px, 2px); top: 1lh } }', '1lh'],
    ['@supports not (top: round(1px, 1px)) { a { top: round(1px, 2px) } }', 'round'],
    ['@supports selector(:has(a)) { a:has(b) { top: 0 } }', ''],
    ['a { /* Optional: only tidier. */ field-sizing: content; top: 1lh }', '1lh'],
  ]) {
    it(`${refused ? 'refuses' : 'takes'} ${css}`, async () => {
      assert.equal(await refusedIn(`css\`${css}\``), refused);
    });
  }
});

describe('the browser floor, in script,', () => {
  for (const [code, refused] of [
    ['structuredClone([1].toSorted()); new Image().attachInternals()', ''],
    ['new Image().attachInternals().states', 'states'],
    ['const { states } = new Image().attachInternals()', 'states'],
    ['document.body.showPopover()', 'showPopover'],
    ['URL.canParse("")', 'canParse'],
    ['requestIdleCallback(() => {})', 'requestIdleCallback'],
    ['try { document.body.showPopover() } catch {}', ''],
    ['document.body.checkVisibility?.()', ''],
    ['({ states: 1 }).states', ''],
  ]) {
    it(`${refused ? 'refuses' : 'takes'} ${code}`, async () => {
      assert.equal(await refusedIn(code), refused);
    });
  }
});
