// Runs a student's code away from the page, so that even an endless loop cannot freeze it.
self.onmessage = async ({ data: { strategyUrl, position }, ports: [port] }) => {
  try {
    const { choose } = await import(/* @vite-ignore */ strategyUrl);
    const placement = await choose(position);
    if (!placement?.actions) throw new TypeError('choose() must return one of the placements');
    port.postMessage({ actions: placement.actions });
  } catch (error) {
    port.postMessage({ error: String(error) });
  }
};
