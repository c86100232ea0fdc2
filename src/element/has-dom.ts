/** False on a server, where the tag can be imported and rendered but has nothing to draw on. */
export const hasDom = typeof MutationObserver === 'function';
