import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { describe, it } from 'node:test';
import { LitElement } from 'lit';
import { TetrisBoard } from 'tetris-board/element';
import { Game } from 'tetris-board/engine';
import { argTypesOf } from '../../.storybook/controls.js';

const manifest = createRequire(import.meta.url)('tetris-board/custom-elements.json');
const [element] = manifest.modules.flatMap(({ declarations }) => declarations);

const inPackage = (path) => new URL(`../../${path}`, import.meta.url);
const names = (entries) => entries.map(({ name }) => name).sort();
const named = (entries, wanted) => entries.find(({ name }) => name === wanted);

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
    const own = Object.getOwnPropertyNames(TetrisBoard.prototype);
    const expected = [...own.filter((name) => !isPlumbing(name)), 'updateComplete'];
    assert.deepEqual(names(element.members), expected.sort());
  });

  it('calls a property read-only when it has no setter', () => {
    for (const { name, kind, readonly = false, inheritedFrom } of element.members) {
      if (kind !== 'field' || inheritedFrom) continue;
      const { set } = Object.getOwnPropertyDescriptor(TetrisBoard.prototype, name);
      assert.equal(readonly, !set, name);
    }
  });

  it('gives the default that a new element has', () => {
    const board = new TetrisBoard();
    for (const { fieldName, default: literal } of element.attributes) {
      const value = literal && JSON.parse(literal.replaceAll("'", '"'));
      assert.equal(board[fieldName], value, fieldName);
    }
  });

  it('spells out keywords, and says which attributes give a fresh game', () => {
    const { type, freshGame } = named(element.attributes, 'rules');
    assert.equal(type.text, "'bitwise' | 'guideline' | 'simple'");
    assert.equal(freshGame, true);
    assert.equal(named(element.attributes, 'theme').freshGame, false);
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
    const read = new Set(script.match(/--tetris-[\w-]+/g));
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

describe("Storybook's controls", () => {
  const argTypes = argTypesOf(element.attributes);

  it('are one for each attribute', () => {
    assert.deepEqual(Object.keys(argTypes).sort(), names(element.attributes));
  });

  it('keep a number within its range', () => {
    assert.deepEqual(argTypes.columns.control, { type: 'number', min: 4, max: 128 });
  });

  for (const [name, control, options] of [
    ['hud', 'boolean'],
    ['columns', 'number'],
    ['bot', 'number'],
    ['goal', 'text'],
    ['map-masks', 'text'],
    ['soft-drop', 'text'],
    ['ghost', 'inline-radio', ['auto', 'off', 'on']],
    ['theme', 'select', ['dark', 'light', 'paper', 'slate']],
    ['disallow', 'inline-check', ['pause', 'restart', 'turn-based']],
  ]) {
    it(`give ${name} the kind ${control}`, () => {
      assert.equal(argTypes[name].control.type, control);
      assert.deepEqual(argTypes[name].options, options);
    });
  }
});
