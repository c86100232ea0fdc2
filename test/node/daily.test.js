import assert from 'node:assert/strict';
import { once } from 'node:events';
import { request } from 'node:http';
import { it } from 'node:test';
import { Game } from 'tetris-board/engine';
import {
  challenge,
  enter,
  finished,
  logged,
  options,
  passMidnight,
  post,
  url,
} from '../support/daily-server.js';

async function assertRefused(answer, status, cause) {
  const { status: actual, error } = await answer;
  assert.equal(actual, status);
  assert.match(error, cause);
  assert.deepEqual((await challenge()).entries, []);
}

it("gives everyone the day's game", async () => {
  assert.deepEqual(await challenge(), { day: '2030-01-02', options, entries: [] });
});

it('counts the score for itself, whatever the entry claims', async () => {
  const answer = await enter(finished(7), { score: 999_999 });
  assert.deepEqual(answer, { status: 201, score: 7, best: 7, place: 1 });
});

it('keeps the ten best, in order', async () => {
  for (const points of [5, 2, 11, 8, 3, 12, 9, 4, 10, 7, 6]) {
    await enter(finished(points), { name: `Player ${points}` });
  }
  assert.deepEqual(await enter(finished(1)), { status: 201, score: 1, best: 1, place: null });
  const scores = (await challenge()).entries.map(({ score }) => score);
  assert.deepEqual(scores, [12, 11, 10, 9, 8, 7, 6, 5, 4, 3]);
});

it('refuses a copy of a listed game', async () => {
  await enter(finished(3));
  assert.equal((await enter(` ${finished(3)}\n`, { name: 'Another' })).status, 409);
});

it('refuses a damaged save', async () => {
  const save = finished(3);
  await assertRefused(enter(save.slice(0, -3)), 422, /cut short/);
  await assertRefused(enter(save.replace('.10.', '.11.')), 422, /altered/);
  await assertRefused(enter(undefined), 422, /not a saved game/);
});

it('refuses another game than the day has', async () => {
  for (const change of [{ seed: 'easy' }, { timeLimit: 100 }, { queue: 'IIII...' }]) {
    const save = finished(3, new Game({ ...options, ...change }));
    await assertRefused(enter(save), 422, new RegExp(`its ${Object.keys(change)} is`));
  }
});

it('refuses a game that is unfinished, undone or fed with garbage', async () => {
  const [unfinished, undone, fed] = [0, 1, 2].map(() => new Game(options));
  undone.act('hard-drop');
  undone.undo();
  fed.addGarbage(4, 0);
  await assertRefused(enter(unfinished.save()), 422, /not finished/);
  await assertRefused(enter(finished(1, undone)), 422, /undo/);
  await assertRefused(enter(finished(1, fed)), 422, /solo game/);
});

it('refuses what is oversized, malformed or nameless', async () => {
  await assertRefused(enter('A'.repeat(70_000)), 413, /at most/);
  await assertRefused(enter('A'.repeat(3_000_000)), 413, /at most/);
  for (const body of ['', '{', 'null']) await assertRefused(post(body), 400, /JSON object/);
  await assertRefused(post('{}', 'text/plain'), 415, /application\/json/);
  for (const name of [' ', '\u200b\u2060', '\u3164', '\u2800', 'x'.repeat(25), 5, undefined]) {
    await assertRefused(enter(finished(1), { name }), 422, /name/);
  }
});

it('serves only its own files', async () => {
  for (const path of ['server.js', 'package.json', 'entries']) {
    assert.equal((await fetch(url + path)).status, 404);
  }
});

it('gives a name one place, with its best game', async () => {
  await enter(finished(5), { name: 'Ada' });
  await enter(finished(6), { name: 'Bo' });
  const worse = await enter(finished(3), { name: ' a\u200bDA' });
  assert.deepEqual(worse, { status: 201, score: 3, best: 5, place: 2 });
  await enter(finished(9), { name: 'Ada' });
  const rows = (await challenge()).entries.map(({ name, score }) => `${name} ${score}`);
  assert.deepEqual(rows, ['Ada 9', 'Bo 6']);
});

it('answers an entry that is sent again as it did the first time', async () => {
  assert.deepEqual(await enter(finished(3)), await enter(finished(3)));
});

it("tells yesterday's entry that its challenge has closed", async () => {
  await passMidnight();
  await assertRefused(enter(finished(3), { day: '2030-01-02' }), 410, /midnight/);
});

it('answers HEAD, and takes a content type in any case', async () => {
  for (const path of ['', 'challenge']) {
    assert.equal((await fetch(url + path, { method: 'HEAD' })).status, 200);
  }
  const body = JSON.stringify({ name: 'Ada', save: finished(1) });
  assert.equal((await post(body, 'Application/JSON; charset=UTF-8')).status, 201);
});

it('logs nothing when an upload is broken off', async () => {
  const headers = { 'content-type': 'application/json', expect: '100-continue' };
  const upload = request(`${url}entries`, { method: 'POST', headers });
  await once(upload, 'continue');
  await Promise.all([once(upload, 'error'), upload.destroy()]);
  await challenge();
  await challenge();
  assert.equal(logged, '');
});
