import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { describe, it } from 'node:test';
import { LitElement } from 'lit';
import { TetrisBoard } from 'tetris-board/element';
import { Game } from 'tetris-board/engine';

const manifest = createRequire(import.meta.url)('tetris-board/custom-elements.json');
const [element] = manifest.modules.flatMap(({ declarations }) => declarations);

const inPackage = (path) => new URL(`../../${path}`, import.meta.url);
const names = (entries) => entries.map(({ name }) => name).sort();
const named = (entries, wanted) => entries.find(({ name }) => name === wanted);

/** Each member of the class and those that it extends, up to Lit's. */
function membersOf(prototype) {
  if (prototype === LitElement.prototype) return {};
  const own = Object.getOwnPropertyDescriptors(prototype);
  return { ...membersOf(Object.getPrototypeOf(prototype)), ...own };
}

describe('the manifest', () => {
  it('points at modules of the package, and says which one registers the tag', () => {
    for (const { path } of manifest.modules) assert.ok(existsSync(inPackage(path)), path);
    const registering = manifest.modules.filter(({ exports }) =>
      exports.some(({ kind }) => kind === 'custom-element-definition'),
    );
    assert.deepEqual(
      registering.map(({ path }) => path),
      ['dist/index.js'],
    );
    assert.equal(element.tagName, 'tetris-board');
  });

  it('lists exactly the attributes that the element observes', () => {
    assert.deepEqual(names(element.attributes), TetrisBoard.observedAttributes.sort());
  });

  it("lists the class's members, but not those that only Lit and the browser call", () => {
    const isPlumbing = (name) => name in LitElement.prototype || name.endsWith('Callback');
    const own = Object.keys(membersOf(TetrisBoard.prototype));
    const expected = [...own.filter((name) => !isPlumbing(name)), 'updateComplete'];
    assert.deepEqual(names(element.members), expected.sort());
  });

  it('calls a property read-only when it has no setter', () => {
    for (const { name, kind, readonly = false, inheritedFrom } of element.members) {
      if (kind !== 'field' || inheritedFrom) continue;
      const { set } = membersOf(TetrisBoard.prototype)[name];
      assert.equal(readonly, !set, name);
    }
  });

  it('gives the default that a new element has', () => {
    const board = new TetrisBoard();
    for (const { fieldName, default: literal } of element.attributes) {
      const value = literal && JSON.parse(literal.replaceAll("'", '"'));
      // For Vue's sake, a switch that is on by default tells so only once the board is drawn.
      assert.equal(board[fieldName], value === true ? undefined : value, fieldName);
    }
  });

  it('spells out keywords, and says which attributes give a fresh game', () => {
    const { type, freshGame } = named(element.attributes, 'rules');
    assert.equal(type.text, "'bitwise' | 'classic' | 'guideline' | 'simple'");
    assert.equal(freshGame, true);
    assert.equal(named(element.attributes, 'theme').freshGame, false);
  });

  it("gives each attribute's group, and its range and words as data", () => {
    const { group, allowed } = named(element.attributes, 'soft-drop');
    assert.equal(group, 'Controls');
    assert.deepEqual(allowed, { numbers: { least: 1, most: 100 }, words: ['instant'] });
    assert.equal(named(element.attributes, 'field').allowed, undefined);
  });

  it('gives ranges beyond which the element refuses a number', (t) => {
    t.mock.method(console, 'warn', () => {});
    const refuses = (property, value) => {
      const { error } = Object.assign(new TetrisBoard(), { [property]: value });
      return !!error;
    };
    for (const { fieldName, allowed } of element.attributes) {
      if (!allowed?.numbers) continue;
      assert.ok(refuses(fieldName, allowed.numbers.most + 1), fieldName);
    }
    const { least, most } = named(element.attributes, 'columns').allowed.numbers;
    const refused = [least - 1, least, most].map((columns) => refuses('columns', columns));
    assert.deepEqual(refused, [true, false, false]);
  });

  it("lists the fields that a lock's events really carry", () => {
    const field = Array(10).fill('XXXXXXXXXX');
    const game = new Game({ field, queue: 'O', seed: 'manifest' });
    const heard = [];
    for (const type of ['piece-lock', 'lines-cleared', 'level-up', 'game-over']) {
      game.on(type, (detail) => heard.push([type, Object.keys(detail).sort()]));
    }
    game.act('hard-drop');
    assert.equal(heard.length, 4);
    for (const [type, fields] of heard) {
      assert.deepEqual(names(named(element.events, type).detail), fields, type);
    }
  });

  it('lists exactly the custom properties that the styles read', () => {
    const script = readFileSync(inPackage('dist/tetris-board.min.js'), 'utf8');
    // A name that ends in a hyphen is completed by the letter of a page's own shape.
    const read = new Set(script.match(/--tetris-[\w-]*\w(?![\w-])/g));
    assert.deepEqual(names(element.cssProperties), [...read].sort());
  });

  it('describes everything that it lists', () => {
    const { attributes, members, events, slots, cssParts, cssProperties, cssStates } = element;
    const details = events.flatMap(({ detail }) => detail);
    const lists = [attributes, members, events, details, slots, cssParts, cssProperties, cssStates];
    assert.ok(lists.every((list) => list.length > 0));
    assert.deepEqual(names(lists.flat().filter(({ description }) => !description)), []);
  });
});
