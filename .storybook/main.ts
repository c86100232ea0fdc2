import type { StorybookConfig } from '@storybook/web-components-vite';
import { mergeConfig } from 'vite';

export default {
  framework: '@storybook/web-components-vite',
  stories: ['../stories/*.mdx', '../stories/*.stories.ts'],
  addons: ['@storybook/addon-docs', '@storybook/addon-a11y'],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  features: { backgrounds: false, interactions: false, sidebarOnboardingChecklist: false },
  // Storybook starts from the site's configuration, which gives it the manifest.
  viteFinal: ({ plugins = [], ...config }) =>
    mergeConfig(config, {
      plugins: plugins.filter(
        (plugin) => !(plugin && 'name' in plugin && plugin.name === 'publish'),
      ),
      // Storybook's renderer imports this. Left out, it would load a second copy of Lit.
      optimizeDeps: { include: ['lit/directive-helpers.js'] },
      // Storybook's own chunks are large, and none of them is shipped.
      build: { chunkSizeWarningLimit: Infinity, reportCompressedSize: false },
    }),
} satisfies StorybookConfig;
