// The modules that only Vite can load.

declare module '*.css';

declare module 'virtual:manifest' {
  const manifest: import('../scripts/manifest-types.js').Manifest;
  export default manifest;
}
