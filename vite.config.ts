import { defineConfig } from 'vite';

// This builds and serves index.html. The package itself is built by scripts/build.js.
export default defineConfig({
  base: './',
  build: { outDir: 'site-dist' },
  optimizeDeps: { entries: ['index.html'] },
});
