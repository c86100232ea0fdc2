// Real applications that use the packed tarball, with the snippets of docs/install.md.
import assert from 'node:assert/strict';
import { before, describe, it } from 'node:test';
import { installedApp } from './installed-app.js';
import { snippet } from './project.js';

describe('the tag', () => {
  const app = installedApp(new URL('app', import.meta.url));
  const { project, openBundled, play, hearsTheLine } = app;
  const read = (get) => app.page.$eval('tetris-board', get);

  before(() => {
    project.write('Game.tsx', snippet('React', 'tsx'));
    project.write('BrowserOnly.tsx', snippet('Hydrated React', 'tsx'));
    project.write('Game.vue', snippet('Vue', 'vue'));
    project.write('Game.svelte', snippet('Svelte', 'svelte'));
    project.write('vue.config.js', snippet('Vue', 'js'));
  });

  async function assertRecipeWorks() {
    await play();
    await hearsTheLine();
    assert.equal(await read(({ game }) => game.options.startLevel), 2);
  }

  it('has types for React and for modules, which refuse what is wrong', () =>
    project.run('npx', 'tsc'));

  it('plays when Rollup has bundled it, with no plugin for CommonJS', async () => {
    project.write('main.js', `import 'tetris-board';`);
    project.run('npx', 'rollup', 'main.js', '--plugin', 'node-resolve', '--dir', 'rolled');
    await app.open('<script type="module" src="rolled/main.js"></script><tetris-board>');
    await play();
  });

  it('plays in React', async () => {
    await openBundled(
      'main.jsx',
      `import { StrictMode } from 'react';
      import { createRoot } from 'react-dom/client';
      import Game from './Game';
      createRoot(document.querySelector('#app')).render(<StrictMode><Game /></StrictMode>);`,
    );
    await assertRecipeWorks();
  });

  /** Renders JSX on a server, and hydrates it in the page. */
  async function hydrateReact(imports, jsx) {
    project.write(
      'server.jsx',
      `import { renderToString } from 'react-dom/server';
      ${imports}
      console.log(renderToString(${jsx}));`,
    );
    project.run('npx', 'vite', 'build', '--ssr', 'server.jsx', '--outDir', 'server');
    await openBundled(
      'main.jsx',
      `import { hydrateRoot } from 'react-dom/client';
      ${imports}
      hydrateRoot(document.querySelector('#app'), ${jsx});`,
      `<div id="app">${project.run('node', 'server/server.js')}</div>`,
    );
  }

  it('plays in hydrated React, and gets its handlers and a false', async () => {
    await hydrateReact(
      `import Game from './Game'; import { BrowserOnly } from './BrowserOnly';`,
      '<main><BrowserOnly><Game /><tetris-board id="bare" hud={false} /></BrowserOnly></main>',
    );
    await assertRecipeWorks();
    assert.equal(await app.page.$eval('#bare', ({ hud }) => hud), false);
  });

  it("takes the startlevel that React's server writes", async () => {
    await hydrateReact(`import 'tetris-board';`, '<tetris-board startLevel={5} />');
    assert.equal(await read(({ level }) => level), 5);
    assert.deepEqual(app.problems, []);
  });

  it('has types for Vue, which refuse what is wrong', () => {
    project.run('npx', 'vue-tsc', '--project', 'tsconfig.vue.json');
  });

  const mountVue = (file) =>
    openBundled(
      'main.js',
      `import { createApp } from 'vue';
      import Root from './${file}';
      globalThis.root = createApp(Root).mount('#app');`,
    );

  it('plays in Vue', async () => {
    await mountVue('Game.vue');
    await assertRecipeWorks();
  });

  it("takes Vue's null and undefined as the default, at first and later", async () => {
    const settings = () =>
      read(({ das, startLevel, rules, ghost, seed, hud, practice, error }) => {
        return [das, startLevel, rules, ghost, seed, hud, practice, error?.message];
      });
    await app.open(
      '<script src="node_modules/tetris-board/dist/tetris-board.min.js"></script><tetris-board>',
    );
    const defaults = await settings();
    await mountVue('Bound.vue');
    assert.equal(await read(({ effects }) => effects), true);
    assert.deepEqual(await settings(), defaults);
    for (const nothing of ['null', 'undefined']) {
      await app.page.evaluate('root.choose()');
      assert.deepEqual(await settings(), [50, 3, 'classic', 'off', 'a', false, true, null]);
      await app.page.evaluate(`root.clear(${nothing})`);
      assert.deepEqual(await settings(), defaults);
    }
    assert.deepEqual(app.problems, []);
  });

  it('has types for Svelte, which refuse what is wrong', () => {
    const args = ['--tsconfig', 'tsconfig.svelte.json', '--output', 'machine'];
    const { stdout } = project.attempt('npx', 'svelte-check', ...args);
    const places = Array.from(stdout.matchAll(/ERROR "(.*?)" (\d+)/g), ([, ...place]) =>
      place.join(':'),
    );
    assert.deepEqual(
      places,
      [5, 6, 7, 8, 9].map((line) => `Refused.svelte:${line}`),
      stdout,
    );
  });

  it('plays in Svelte', async () => {
    await openBundled(
      'main.js',
      `import { mount } from 'svelte';
      import Game from './Game.svelte';
      mount(Game, { target: document.querySelector('#app') });`,
    );
    await assertRecipeWorks();
  });

  for (const [how, hydration] of [
    ['hydrated', `import '@lit-labs/ssr-client/lit-element-hydrate-support.js';`],
    ['not hydrated', ''],
  ]) {
    it(`plays with one status region when Lit's server has rendered it, ${how}`, async () => {
      const markup = project.evaluate(`
        import { render } from '@lit-labs/ssr';
        import { collectResult } from '@lit-labs/ssr/lib/render-result.js';
        import { html } from 'lit';
        import 'tetris-board';
        const tag = html\`<tetris-board start-level="2" .das=\${50}></tetris-board>\`;
        console.log(await collectResult(render(tag)));`);
      assert.match(markup, /<tetris-board[^>]*><template[^>]* shadowrootmode="open"/);
      await openBundled('main.js', `${hydration} import 'tetris-board';`, markup);
      await play();
      assert.equal(await read(({ game }) => game.options.startLevel), 2);
      assert.equal((await app.page.$$('tetris-board >>> [role=status]')).length, 1);
    });
  }
});
