import assert from 'node:assert/strict';
import { it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { assertEveryEntryPoint, checkout, createProject, snippet } from './project.js';

it("builds itself when installed from git by the manual's steps", (t) => {
  const project = createProject();
  t.after(project.remove);
  project.write('package.json', '{}');
  project.write('.npmrc', snippet('From git', 'ini'));
  const [, , ...source] = snippet('From git', 'sh').split(' ');
  project.install(...source.map((word) => word.replace(/file:.*/, pathToFileURL(checkout))));

  const pieces = project.evaluate(`
    import 'tetris-board';
    import { Game } from 'tetris-board/engine';
    const game = new Game();
    game.act('hard-drop');
    process.stdout.write(String(game.pieces));`);
  assert.equal(pieces, '1');
  assertEveryEntryPoint(project);
});
