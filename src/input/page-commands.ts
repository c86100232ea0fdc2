import { listen, type Host } from './listen.js';

/** Hears a page's own `<button commandfor="id" command="--left">`, and passes on `left`. */
export function connectPageCommands(host: Host, run: (command: string) => void): void {
  function hear(command: string | null | undefined): void {
    if (command?.startsWith('--')) run(command.slice(2));
  }

  listen(host, 'host', {
    command(event) {
      if (!event.defaultPrevented) hear((event as { command?: string }).command);
    },
  });
  if ('commandForElement' in HTMLButtonElement.prototype) return;
  // For browsers that do not send the command event yet.
  listen(host, 'document', {
    click(event) {
      if (event.defaultPrevented) return;
      const button = (event.composedPath() as Partial<Element>[]).find(
        (node) =>
          node.localName === 'button' &&
          node.getAttribute?.('commandfor') === host.id &&
          node.getRootNode?.() === host.getRootNode(),
      );
      hear(button?.getAttribute?.('command'));
    },
  });
}
