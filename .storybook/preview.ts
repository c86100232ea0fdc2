import type { Preview, StoryContext } from '@storybook/web-components-vite';
import { CONTROLS } from '../site/controls.js';
import * as TetrisBoardLib from '../src/script.js';
import { board } from '../stories/board.js';
import { ARG_TYPES } from './arg-types.js';
import { withKeptText } from './kept-text.js';
import { asLivePage, languageOf } from './live-page.js';
import './preview.css';

// A story's script finds what the single script gives a page.
Object.assign(window, { TetrisBoardLib });

/** The story's own text, laid out for pasting. */
async function source(_rendered: string, context: StoryContext): Promise<string> {
  const [{ format }, ...plugins] = await Promise.all([
    import('prettier/standalone'),
    import('prettier/plugins/html'),
    import('prettier/plugins/postcss'),
    import('prettier/plugins/babel'),
    import('prettier/plugins/estree'),
  ]);
  const render = context.originalStoryFn as (args: object) => string;
  const markup = render({ ...context.args, lang: languageOf(context.globals) });
  const layout = { singleQuote: true, htmlWhitespaceSensitivity: 'ignore' } as const;
  return format(markup, { parser: 'html', plugins, ...layout });
}

function menu(description: string, icon: 'mirror' | 'globe', titles: Record<string, string>) {
  const items = Object.entries(titles).map(([value, title]) => ({ value, title }));
  return { description, toolbar: { icon, items, dynamicTitle: true } };
}

export default {
  render: (args) => board(args),
  args: Object.fromEntries(CONTROLS.map(({ name, unset }) => [name, unset])),
  argTypes: ARG_TYPES,
  decorators: [asLivePage, withKeptText],
  globalTypes: {
    scheme: menu("The page's colour scheme", 'mirror', { light: 'Light page', dark: 'Dark page' }),
    lang: menu("The board's language", 'globe', {
      page: "The page's language",
      en: 'English',
      'zh-Hans': '简体中文',
      'zh-Hant': '繁體中文',
      ja: '日本語',
    }),
  },
  initialGlobals: { scheme: 'light', lang: 'page' },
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
          'Replays and figures',
          'A game of your own',
          'Rules of your own',
          'Change a running game',
          'Make it your own',
          'See the effects',
          'Write about the game',
          'Puzzles and drills',
          'Bots and versus',
          'Over a network',
          'See how it works',
        ],
      },
    },
  },
} satisfies Preview;
