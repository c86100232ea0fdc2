import { addons } from 'storybook/manager-api';
import { create, themes } from 'storybook/theming';

addons.setConfig({
  theme: create({ base: themes.normal.base, brandTitle: '&lt;tetris-board&gt;' }),
  // Boards are tall, so the controls go beside them.
  layout: { panelPosition: 'right', rightPanelWidth: 400 },
});
