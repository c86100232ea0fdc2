import { expect } from '@open-wc/testing';
import axe from 'axe-core';
import { mount } from '../../support/board.js';
import { SCENES, THEMES } from './states.js';

async function expectNoViolation(...boards) {
  const { violations, passes } = await axe.run(boards, {
    resultTypes: ['violations'],
    rules: { 'target-size': { enabled: true }, region: { enabled: false } },
  });
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  );
  expect(found).to.eql([]);
  expect(passes).not.to.be.empty;
}

describe('axe finds nothing', () => {
  for (const [name, show] of Object.entries(SCENES)) {
    it(`in any theme: ${name}`, async () => {
      const boards = [];
      for (const theme of THEMES) boards.push(await show(`theme="${theme}"`));
      await expectNoViolation(...boards);
    });
  }

  for (const attributes of [
    'hud="off" autostart',
    'keyboard="off" controls',
    'lang="ja"',
    'bot',
    'style="height: 240px"',
  ]) {
    it(`with ${attributes}`, async () => expectNoViolation(await mount(attributes)));
  }
});
