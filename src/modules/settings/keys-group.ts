import { html, type TemplateResult } from 'lit';
import { labelOf } from '../../core/features/screen.js';
import type { Command } from '../../input/commands.js';
import { keyLabel, readKeyLayout, type KeyLayout } from '../../view/key-labels.js';
import { list, sentences } from '../../view/phrases.js';
import { bind, bindableCommands, keysInUse } from './binding.js';
import { storedRules } from './choices.js';
import type { Panel } from './visitor.js';

/** A button for each command, which takes the next key that is pressed. */
export function keysGroup({ board, visitor, say, note }: Panel): () => TemplateResult {
  let layout: KeyLayout = {};
  let waiting: Command | undefined;
  /** The key that was just bound, whose repeats and release must not click the button again. */
  let caught = '';

  void readKeyLayout().then((found) => (layout = found));

  function keysOf(command: Command): string {
    const labels = keysInUse(board, command).map((code) => keyLabel(code, layout));
    return list([...new Set(labels)], ' · ') || say('settings-no-key');
  }

  function wait(command: Command | undefined): void {
    waiting = command;
    note(command ? say('settings-press-for', { action: labelOf(board, command) }) : '');
  }

  function take(command: Command, code: string): void {
    const key = keyLabel(code.toLowerCase(), layout);
    const binding = bind(
      board,
      visitor.neighbours,
      storedRules(visitor.stored('keys')),
      command,
      code,
    );
    if ('refusal' in binding) {
      note(say(binding.refusal, { key }));
      return;
    }
    const { rules, loser } = binding;
    waiting = undefined;
    visitor.choose({ keys: rules.join('; ') });
    const settled =
      loser && say('settings-clash', { action: labelOf(board, loser), key: keysOf(loser) });
    note(sentences([say('settings-bound', { action: labelOf(board, command), key }), settled]));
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

  function row(command: Command): TemplateResult {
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
      ${labelOf(board, command)} <kbd>${isWaiting ? '…' : keysOf(command)}</kbd>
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
