import { html, type TemplateResult } from 'lit';
import { keyLabel, readKeyLayout, type KeyLayout } from '../../view/key-labels.js';
import { list, sentences } from '../../view/phrases.js';
import { bind, bindableCommands, keysInUse, type Bindable } from './binding.js';
import { rulesIn } from './choices.js';
import type { Panel } from './panel.js';

/** A button for each command, which takes the next key that is pressed. */
export function keysGroup({ board, visitor, say, note }: Panel): () => TemplateResult {
  let layout: KeyLayout = {};
  let waiting: Bindable | undefined;
  /** The key that was just bound, whose repeats and release must not click the button again. */
  let caught = '';

  void readKeyLayout().then((found) => (layout = found));

  function keysOf(command: Bindable): string {
    const labels = keysInUse(board, command).map((code) => keyLabel(code, layout));
    return list([...new Set(labels)], ' · ') || say('settings-no-key');
  }

  function wait(command: Bindable | undefined): void {
    waiting = command;
    note(command ? say('settings-press-for', { action: board.words(command) }) : '');
  }

  function take(command: Bindable, code: string): void {
    const key = keyLabel(code.toLowerCase(), layout);
    const binding = bind(board, visitor.neighbours, rulesIn(visitor.stored('keys')), command, code);
    if ('refusal' in binding) {
      note(say(binding.refusal, { key }));
      return;
    }
    const { rules, loser } = binding;
    waiting = undefined;
    visitor.choose({ keys: rules.join('; ') });
    const settled =
      loser && say('settings-clash', { action: board.words(loser), key: keysOf(loser) });
    note(sentences([say('settings-bound', { action: board.words(command), key }), settled]));
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { code, repeat } = event;
    if (!repeat) caught = '';
    if (code === 'Tab' || !code || !(waiting ?? caught)) return;
    event.preventDefault();
    if (!waiting || repeat) return;
    caught = code;
    if (code === 'Escape' && waiting !== 'pause') wait(undefined);
    else take(waiting, code);
  }

  function row(command: Bindable): TemplateResult {
    const isWaiting = command === waiting;
    return html`<button
      class="key ${isWaiting ? 'waiting' : ''}"
      @click=${({ currentTarget }: Event) => {
        // Safari gives no focus to a button that is clicked.
        (currentTarget as HTMLElement).focus();
        wait(command === waiting ? undefined : command);
      }}
      @blur=${() => waiting === command && wait(undefined)}
    >
      ${board.words(command)} <kbd>${isWaiting ? '…' : keysOf(command)}</kbd>
    </button>`;
  }

  return () =>
    html`<div
      class="bindings"
      @keydown=${onKeyDown}
      @keyup=${(event: KeyboardEvent) => event.code === caught && event.preventDefault()}
    >
      ${bindableCommands(board).map(row)}
    </div>`;
}
