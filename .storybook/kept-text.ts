// Storybook keeps a control's text in the address only if it is plain letters and digits. This
// keeps the rest, such as a stack or a goal, through a reload.
import type { Decorator } from '@storybook/web-components-vite';
import { STORY_RENDERED, UPDATE_STORY_ARGS } from 'storybook/internal/core-events';
import { addons } from 'storybook/preview-api';

const shown = new Set<string>();

export const withKeptText: Decorator = (story, { id, args, initialArgs }) => {
  const key = `text:${id}`;
  const typed = Object.fromEntries(
    Object.entries(args).filter(
      ([name, value]) => typeof value === 'string' && value !== initialArgs[name],
    ),
  );
  const kept = sessionStorage.getItem(key);
  if (shown.has(id)) {
    sessionStorage.setItem(key, JSON.stringify(typed));
  } else if (kept) {
    const updatedArgs = { ...(JSON.parse(kept) as object), ...typed };
    const channel = addons.getChannel();
    channel.once(STORY_RENDERED, () =>
      channel.emit(UPDATE_STORY_ARGS, { storyId: id, updatedArgs }),
    );
  }
  shown.add(id);
  return story();
};
