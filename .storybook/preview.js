import '../src/index.js';
import { board } from '../stories/board.js';
import { argTypesOf } from './controls.js';
import { attributes, defaults } from './element.js';
import { asLivePage } from './live-page.js';
import './preview.css';

/** The story's own text, laid out for pasting. */
async function source(_rendered, { originalStoryFn, args }) {
  const [{ format }, ...plugins] = await Promise.all([
    import('prettier/standalone'),
    import('prettier/plugins/html'),
    import('prettier/plugins/postcss'),
    import('prettier/plugins/babel'),
    import('prettier/plugins/estree'),
  ]);
  const layout = { singleQuote: true, htmlWhitespaceSensitivity: 'ignore' };
  return format(originalStoryFn(args), { parser: 'html', plugins, ...layout });
}

function menu(description, icon, titles) {
  const items = Object.entries(titles).map(([value, title]) => ({ value, title }));
  return { description, toolbar: { icon, items, dynamicTitle: true } };
}

export default {
  render: (args) => board(args),
  args: defaults,
  argTypes: argTypesOf(attributes),
  decorators: [asLivePage],
  globalTypes: {
    scheme: menu("The page's colour scheme", 'mirror', { light: 'Light page', dark: 'Dark page' }),
    lang: menu("The page's language", 'globe', {
      en: 'English',
      'zh-Hans': '简体中文',
      'zh-Hant': '繁體中文',
      ja: '日本語',
    }),
  },
  initialGlobals: { scheme: 'light', lang: 'en' },
  parameters: {
    layout: 'fullscreen',
    controls: { disableSaveFromUI: true },
    actions: { expandLevel: 0 },
    // With the decorator, Storybook would put up a second, unseen page just to read its source.
    docs: { codePanel: true, source: { transform: source, excludeDecorators: true } },
    options: {
      storySort: {
        order: [
          'Reference',
          'Put a game in a page',
          'Set a challenge',
          'Make it your own',
          'Write about the game',
          'Bots and versus',
          'See how it works',
        ],
      },
    },
  },
};
