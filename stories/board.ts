import type { StoryObj } from '@storybook/web-components-vite';
import { attributesOf, escapeAttribute, type Values } from '../site/controls.js';

export type Story = StoryObj<Values>;

/** The attributes that any element has. */
type Markup = Partial<Record<'id' | 'class' | 'style' | 'name' | 'slot', string>>;

/** A board as HTML text. */
export function board(values: Values, markup: Markup = {}, children = ''): string {
  const attributes = [...Object.entries(markup), ...attributesOf(values)].map(([name, text]) =>
    text ? ` ${name}="${escapeAttribute(text)}"` : ` ${name}`,
  );
  return `<tetris-board${attributes.join('')}>${children}</tetris-board>`;
}

/** Takes away the controls of attributes that a story sets itself, since they would do nothing. */
export function withoutControls(...names: string[]): Story['argTypes'] {
  return Object.fromEntries(names.map((name) => [name, { table: { disable: true } }]));
}

/** A story of several boards. Each has its own values, and the controls give the rest to all. */
export function sideBySide(variants: (Values & Pick<Markup, 'id' | 'style'>)[]): Story {
  return {
    argTypes: withoutControls(...variants.flatMap(Object.keys)),
    render: (args) =>
      variants
        .map(({ id, style, ...own }) =>
          board({ ...args, ...own }, { ...(id && { id }), ...(style && { style }) }),
        )
        .join('\n'),
  };
}

/** A board with a script that knows it as `board`. Its id lets several such stories share a page. */
export function scripted(id: string, script: string): Story['render'] {
  return (args) => `
    ${board(args, { id })}
    <script type="module">
      const board = document.querySelector('#${id}');${script}
    </script>`;
}
