import { STORY_ARGS_UPDATED } from 'storybook/internal/core-events';
import { addons } from 'storybook/manager-api';
import { create, themes } from 'storybook/theming';

addons.setConfig({
  theme: create({ base: themes.normal.base, brandTitle: '&lt;tetris-board&gt;' }),
  // Boards are tall, so the controls go beside them.
  layout: { panelPosition: 'right', rightPanelWidth: 400 },
});

// The controls redraw only when the address or the state changes, and kept text changes neither.
addons.register('kept-text', (api) => {
  api.on(STORY_ARGS_UPDATED, (update: object) => void api.setAddonState('kept-text', update));
});
