import { defineConfig } from 'vite';
import { manifestModule } from './site/plugins/manifest.js';
import { publish } from './site/plugins/publish.js';

// This builds and serves the site. The package itself is built by scripts/build.js.
export default defineConfig({
  base: './',
  appType: 'mpa',
  plugins: [manifestModule(), publish()],
  build: { outDir: 'site-dist' },
  optimizeDeps: { entries: ['index.html'] },
});
