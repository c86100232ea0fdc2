import { svelte } from '@sveltejs/vite-plugin-svelte';
// The tests write this file from the manual.
import vue from './vue.config.js';

export default { plugins: [...vue.plugins, svelte({ configFile: false })] };
