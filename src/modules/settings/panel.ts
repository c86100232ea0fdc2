import { html, nothing, type TemplateResult } from 'lit';
import type { Board, Feature } from '../../core/api.js';
import { originOf, windowOf } from '../../input/page.js';
import { icon } from '../../view/button.js';
import { choicesIn } from './choices.js';
import { handlingFields, lookFields, soundFields } from './fields.js';
import { GROUPS, type Group } from './groups.js';
import { keysGroup } from './keys-group.js';
import { styles } from './styles.js';
import { handlingPreview } from './handling-preview.js';
import { Visitor, type Panel } from './visitor.js';
import { SETTINGS_WORDS } from './words.js';

const SLIDERS =
  'M4 8h8m6 0h2M4 16h2m6 0h8M12 8a3 3 0 1 0 6 0 3 3 0 1 0-6 0M6 16a3 3 0 1 0 6 0 3 3 0 1 0-6 0';

/** A phone has no keys, and shows only the first groups without scrolling. */
const TOUCH_ORDER = ['look', 'sound', 'handling', 'keys'] as const;

/** What happens in the panel is neither the game's nor the page's. */
const CONTAINED_EVENTS = `keydown keyup keypress input click auxclick dblclick contextmenu wheel
  pointerdown pointerup mousedown mouseup touchstart touchmove touchend`.split(/\s+/);

const stopPropagation = (event: Event): void => event.stopPropagation();

/** Lets the visitor choose keys, handling, look and sound, for `settings`. */
export default function settingsPanel(board: Board): Feature {
  const { host } = board;
  const visitor = new Visitor(board);
  const redraw = (): void => host.requestUpdate();
  const say: Panel['say'] = (key, values) => board.words.from(SETTINGS_WORDS)(key, values);
  const panel: Panel = { board, visitor, say, note, redraw };
  const drawPreview = handlingPreview(panel);
  const groups = {
    keys: keysGroup(panel),
    handling: () => [handlingFields(panel), drawPreview()],
    look: () => lookFields(panel),
    sound: () => soundFields(panel),
  };
  let isOpen = false;
  let noted = '';
  /** A drag that only ends beside the panel does not close it. */
  let wasPressedOutside = false;
  let observer: IntersectionObserver | undefined;

  function note(text: string): void {
    noted = text;
    redraw();
  }

  function dialog(): HTMLDialogElement | null | undefined {
    return host.shadowRoot?.querySelector('dialog');
  }

  function pause(): void {
    if (board.status === 'playing' && board.offers('pause')) board.send('pause');
  }

  function open(): void {
    pause();
    isOpen = true;
    note('');
  }

  function close(): void {
    isOpen = false;
    observer?.disconnect();
    // Closing gives the focus back, which taking the dialog away would not.
    dialog()?.close();
    redraw();
  }

  function show(box: HTMLDialogElement): void {
    for (const type of CONTAINED_EVENTS)
      box.addEventListener(type, stopPropagation, { passive: true });
    box.showModal();
    observer?.disconnect();
    // If the page hides the board, the dialog is hidden too, and would still block the whole page.
    observer = new (windowOf(host).IntersectionObserver)((entries) => {
      if (!entries[entries.length - 1].isIntersecting) close();
    });
    observer.observe(box);
  }

  function isOutside(event: MouseEvent): boolean {
    const box = event.currentTarget as HTMLElement;
    const { left, right, top, bottom } = box.getBoundingClientRect();
    const { clientX: x, clientY: y } = event;
    return originOf(event) === box && (x < left || x > right || y < top || y > bottom);
  }

  function onClick(event: MouseEvent): void {
    // A link or a label around the board must not act on it.
    if (!originOf(event).closest?.('dialog :is(label, input)')) event.preventDefault();
    if (wasPressedOutside && isOutside(event)) close();
  }

  function reset(): void {
    visitor.reset();
    note(say('settings-was-reset'));
  }

  function drawGroup(name: Group): TemplateResult | typeof nothing {
    const { settings, keyboard } = board.settings;
    const isOffered = settings?.includes(name) && (name !== 'keys' || keyboard !== 'off');
    if (!isOffered || !choicesIn(board, name).length || (!board.game && name !== 'look'))
      return nothing;
    return html`<fieldset>
      <legend>${say(`settings-${name}`)}</legend>
      ${groups[name]()}
    </fieldset>`;
  }

  function drawDialog(): TemplateResult | undefined {
    if (!isOpen) return undefined;
    const order = matchMedia('(pointer: coarse)').matches
      ? TOUCH_ORDER
      : (Object.keys(GROUPS) as Group[]);
    return html`<dialog
      part="settings-panel"
      aria-labelledby="settings"
      @cancel=${close}
      @close=${close}
      @mousedown=${(event: MouseEvent) => (wasPressedOutside = isOutside(event))}
      @click=${onClick}
    >
      <div class="title">
        <h2 id="settings">${say('settings')}</h2>
        <button @click=${close}>${say('settings-done')}</button>
      </div>
      <div class="groups">
        ${order.map(drawGroup)}
        <button @click=${reset}>${say('settings-reset')}</button>
      </div>
      <p class="note">
        <b aria-live="polite">${noted} ${visitor.isKept ? '' : say('settings-not-kept')}</b>
        ${visitor.isKept && !noted ? say('settings-kept') : ''}
      </p>
    </dialog>`;
  }

  function drawTool(): TemplateResult | undefined {
    const { settings, keyboard } = board.settings;
    // While keys steer, the board is one tab stop, and a pause leads to the button.
    const isSkipped = board.status === 'playing' && keyboard !== 'off' && board.offers('pause');
    return (
      settings &&
      html`<button
          part="button settings"
          value="settings"
          tabindex=${isSkipped ? -1 : 0}
          title=${say('settings')}
          aria-label=${say('settings')}
          aria-haspopup="dialog"
        >
          ${icon(SLIDERS)}
        </button>
        ${drawDialog()}`
    );
  }

  host.addController({
    hostUpdated() {
      if (!isOpen) return;
      const box = dialog();
      if (!box || !host.isConnected) isOpen = false;
      else if (!box.open) show(box);
    },
  });
  return {
    styles: [styles],
    connect: (signal) => visitor.connect(signal),
    disconnect() {
      visitor.disconnect();
      close();
    },
    // A picture has no tools, but a page's own button can open the panel.
    draw: { tools: drawTool, cover: () => (board.game ? undefined : drawDialog()) },
    commands: {
      settings: { isOffered: () => !!board.settings.settings, run: open, leavesFocus: true },
    },
    handle({ by }, next) {
      const handler = next();
      // Nothing starts a game behind the panel.
      return isOpen && by === 'player' && handler ? { ...handler, run: () => true } : handler;
    },
    on: {
      settings: visitor.apply,
      links: visitor.apply,
      'status-change'() {
        // A linked board can start this game.
        if (isOpen && board.linked.length) pause();
      },
    },
  };
}
