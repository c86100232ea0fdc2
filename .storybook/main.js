import { mergeConfig } from 'vite';
import { makeManifest } from '../scripts/manifest.js';

const MANIFEST = 'virtual:manifest';

/** Makes the manifest from the source, so that Storybook needs no build first. */
const manifestPlugin = {
  name: 'manifest',
  resolveId: (id) => (id === MANIFEST ? `\0${MANIFEST}` : null),
  async load(id) {
    return id === `\0${MANIFEST}` ? `export default ${JSON.stringify(await makeManifest())}` : null;
  },
};

export default {
  framework: '@storybook/web-components-vite',
  stories: ['../stories/*.mdx', '../stories/*.stories.js'],
  addons: ['@storybook/addon-docs', '@storybook/addon-a11y'],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  features: { backgrounds: false, interactions: false, sidebarOnboardingChecklist: false },
  viteFinal: (config) =>
    mergeConfig(config, {
      plugins: [manifestPlugin],
      // Storybook's renderer imports this. Left out, it would load a second copy of Lit.
      optimizeDeps: { include: ['lit/directive-helpers.js'] },
      // Storybook's own chunks are large, and none of them is shipped.
      build: { chunkSizeWarningLimit: Infinity, reportCompressedSize: false },
    }),
};
