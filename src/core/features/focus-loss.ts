import { css, html, type TemplateResult } from 'lit';
import { listen, windowOf } from '../../input/page.js';
import type { Board } from '../board.js';
import type { Command, Handler } from '../command.js';
import type { Feature } from '../feature.js';

const CONTROLS = 'a,button,input,select,textarea,summary,label,[role=button],[tabindex="0"]';

const PAUSE = { name: 'pause', by: 'player' } as const;

const styles = css`
  [part='no-keys'] {
    position: absolute;
    inset: 30% calc(var(--_side-width) + 6px) auto 6px;
    width: fit-content;
    margin: auto;
    padding: 8px 14px;
    border-radius: var(--_radius);
    background: var(--_text);
    color: var(--_card);
    font-size: 14px;
    font-weight: 600;
    pointer-events: none;
    /* A page's own button gives the keys back as soon as it is let go. */
    animation: wait 0.3s step-end;
  }
  @keyframes wait {
    from {
      opacity: 0;
    }
  }
  @media (pointer: coarse) {
    [part='no-keys'] {
      display: none;
    }
  }
`;

function isControl(node: EventTarget): boolean {
  const element = node as HTMLElement;
  if (element.nodeType !== Node.ELEMENT_NODE) return false;
  const looksLikeOne = getComputedStyle(element).cursor === 'pointer';
  return looksLikeOne || element.isContentEditable || element.matches(CONTROLS);
}

/** Says so when a running game loses the keys, and pauses it for a click on the bare page. */
export function focusLoss(board: Board): Feature {
  const { host } = board;
  /** Whether the game has had them since it last began to run. One that a script plays never has. */
  let hadKeys = false;
  /** Whether a script has made a move in it, and so may be what steers it. */
  let isScripted = false;
  let isClickBeside = false;

  const isSteered = (): boolean =>
    board.status === 'playing' && !board.isWatched && board.settings.keyboard !== 'off';
  const hasKeys = (): boolean => board.hasKeys || board.linked.some((other) => other.hasFocus);

  function followFocus(): void {
    if (!isSteered()) return;
    hadKeys ||= hasKeys();
    host.requestUpdate();
  }

  // Safari gives no focus to a button that is clicked, so the click itself has to tell.
  function mousedown(event: MouseEvent): void {
    isClickBeside = isSteered() && hasKeys() && !event.composedPath().some(isControl);
  }

  function mouseup(): void {
    if (isClickBeside && !hasKeys()) board.send(PAUSE);
  }

  /** The player's Start takes effect later where it counts down or waits for code. */
  function handle(
    { name, by, device }: Command,
    next: () => Handler | undefined,
  ): Handler | undefined {
    const handler = next();
    const isPlayersStart = name === 'start' && by === 'player' && device !== 'pad';
    if (!handler || !(isPlayersStart || name === 'act')) return handler;
    return {
      run(command) {
        const result = handler.run(command);
        if (!isPlayersStart) isScripted = true;
        else if (isSteered() && !hasKeys()) board.send(PAUSE);
        return result;
      },
    };
  }

  function drawFocusHint(): TemplateResult | undefined {
    // A game that cannot wait for its player needs them even if it never had them, as after a reload.
    const needsKeys = isSteered() && (hadKeys || (board.followsRealTime && !isScripted));
    if (!needsKeys || (hasKeys() && host.ownerDocument.hasFocus())) return undefined;
    return html`<div part="no-keys">${board.words('no-keys')}</div>`;
  }

  return {
    handle,
    styles: [styles],
    draw: { cover: drawFocusHint },
    connect(signal) {
      const listeners = { focus: followFocus, blur: followFocus };
      listen(host, listeners, { signal });
      listen(windowOf(host), { ...listeners, mousedown, mouseup }, { signal, capture: true });
    },
    on: { 'status-change': () => (hadKeys = hasKeys()) },
  };
}
