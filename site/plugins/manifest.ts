import type { Plugin } from 'vite';
import { makeManifest } from '../../scripts/manifest.js';

const ID = 'virtual:manifest';

/** Makes the manifest from the source, so that neither the site nor Storybook needs a build first. */
export function manifestModule(): Plugin {
  return {
    name: 'manifest',
    resolveId: (id) => (id === ID ? `\0${ID}` : null),
    async load(id) {
      return id === `\0${ID}` ? `export default ${JSON.stringify(await makeManifest())}` : null;
    },
  };
}
