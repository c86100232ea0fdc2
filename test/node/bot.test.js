import assert from 'node:assert/strict';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { bestPlacement, placements, solve } from 'tetris-board/bot';
import * as library from 'tetris-board/dist/browser/library.js';
import { Game } from 'tetris-board/engine';

it('the bot works on a game from a second copy of the package', async (t) => {
  const folder = mkdtempSync(join(tmpdir(), 'tetris-board-'));
  t.after(() => rmSync(folder, { recursive: true }));
  cpSync(new URL('../../dist', import.meta.url), join(folder, 'dist'), { recursive: true });
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  const second = await import(pathToFileURL(join(folder, 'dist/engine/index.js')).href);
  assert.notEqual(second.Game, Game);

  const options = { field: ['XXXXXX....', 'XXXXXX....'], queue: 'TLL', goal: 'perfect-clear' };
  const [own, foreign] = [new Game(options), new second.Game(options)];
  for (const ask of [placements, bestPlacement, solve]) assert.deepEqual(ask(foreign), ask(own));
  for (const { actions } of solve(foreign).placements) actions.forEach((move) => foreign.act(move));
  assert.equal(foreign.result.won, true);
});

it('dist/browser/library.js works without a DOM or any other file', () => {
  const options = { field: ['XXXXXX....', 'XXXXXX....'], queue: 'L,[LO]', goal: 'perfect-clear' };
  assert.deepEqual(library.chance(options).unsolved, ['LO']);
  const [{ field }] = library.solutions(options);
  assert.match(library.diagramSvg({ field }), /^<svg/);
  assert.deepEqual(library.parseFumen(library.toFumen([{ field }]))[0].field, field);
  assert.equal(library.solve(new library.Game({ ...options, queue: 'LL' })).outcome, 'solved');
  const source = readFileSync(new URL('../../dist/browser/library.js', import.meta.url), 'utf8');
  assert.doesNotMatch(source, /\bimport\s*[({"'*]/);
});
