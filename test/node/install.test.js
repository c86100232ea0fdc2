import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { test } from 'node:test';
import { ROOT } from '../support/visitor.js';

function setUpWithNode(version) {
  const pretend = `Object.defineProperty(process.versions, 'node', { value: '${version}' })`;
  const args = ['--import', `data:text/javascript,${pretend}`, 'scripts/install.js'];
  return spawnSync(process.execPath, args, { cwd: ROOT, encoding: 'utf8' });
}

test('the set-up stops on a Node that the tools cannot use, and names the range', () => {
  for (const version of ['18.20.0', '20.18.3', '21.7.3', '22.11.0', '23.1.0']) {
    const { status, stderr } = setUpWithNode(version);
    assert.equal(status, 1, version);
    assert.match(stderr, /need Node \^20\.19/);
  }
});

test('it goes on with any Node in that range', () => {
  for (const version of ['20.19.0', '22.13.1', '24.0.0', '26.2.0']) {
    assert.equal(setUpWithNode(version).status, 0, version);
  }
});
