import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { checkout, createProject } from './project.js';

it('builds itself when installed from a local git URL', (t) => {
  const project = createProject();
  t.after(project.remove);
  project.write('package.json', '{}');
  project.install(`git+${pathToFileURL(checkout)}`);

  const pieces = project.evaluate(`
    import 'tetris-board';
    import { Game } from 'tetris-board/engine';
    const game = new Game();
    game.act('hard-drop');
    process.stdout.write(String(game.pieces));`);
  assert.equal(pieces, '1');
  for (const file of ['tetris-board.min.js', 'index.d.ts', 'custom-elements.json']) {
    assert.ok(existsSync(join(project.folder, 'node_modules/tetris-board/dist', file)), file);
  }
});
