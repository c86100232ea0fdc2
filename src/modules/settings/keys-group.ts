import { html, nothing, type TemplateResult } from 'lit';
import type { CommandName } from '../../input/commands.js';
import { codesOf } from '../../input/key-map.js';
import { keyLabel, readKeyLayout, type KeyLayout } from '../../view/key-labels.js';
import { list, sentences } from '../../view/phrases.js';
import { bind, bindableCommands, keysInUse } from './binding.js';
import type { Panel } from './visitor.js';
import type { SettingsKey } from './words.js';

/** The key that a button waits for, and whether it joins the command's keys or replaces them. */
interface PendingBinding {
  readonly command: CommandName;
  readonly kind: 'replace' | 'add';
}

/** Two buttons for each command, which take the next key that is pressed. */
export function keysGroup(panel: Panel): () => TemplateResult {
  const { board, visitor, say, note } = panel;
  let layout: KeyLayout = {};
  let waiting: PendingBinding | undefined;
  /** The key that was just bound, whose repeats and release must not click the button again. */
  let caught = '';

  void readKeyLayout().then((found) => (layout = found));

  /** A module names its command only where it offers it, and a key is lost on the whole site. */
  function nameOf(command: CommandName): string {
    const isModules = (command === 'undo' || command === 'hint') && !board.offers(command);
    return isModules ? say(`settings-${command}`) : board.labelOf(command);
  }

  /** Two keys may bear the same name. One that comes without its twin says which it is. */
  function keyNames(codes: string[]): string {
    const names = codes.map((code) => {
      const key = keyLabel(code, layout);
      const place = /^(?:shift|control|alt)(left|right)$|^(numpad)enter$/
        .exec(code)
        ?.findLast(Boolean);
      const hasTwin = codes.some((other) => other !== code && keyLabel(other, layout) === key);
      return place && !hasTwin
        ? say(`settings-${place as 'left' | 'right' | 'numpad'}-key`, { key })
        : key;
    });
    return list([...new Set(names)], ' · ') || say('settings-no-key');
  }

  function wait(pending: PendingBinding | undefined): void {
    waiting = pending;
    note(pending ? say('settings-press-for', { action: nameOf(pending.command) }) : '');
  }

  function take({ command, kind }: PendingBinding, code: string): void {
    const binding = bind(panel, command, kind === 'add' ? keysInUse(board, command) : [], code);
    if ('refusal' in binding) {
      note(say(binding.refusal, { key: keyNames([code.toLowerCase()]) }));
      return;
    }
    const { rules, loser, elsewhere } = binding;
    const clash = loser && board.offers(loser) ? 'settings-clash' : 'settings-clash-elsewhere';
    const tell = (key: SettingsKey, about: CommandName): string =>
      say(key, { action: nameOf(about), key: keyNames(codesOf(board.settings.keys, about)) });
    waiting = undefined;
    visitor.choose({ keys: rules.join('; ') });
    note(
      sentences([
        tell('settings-bound', command),
        loser && tell(clash, loser),
        ...elsewhere.map((other) => tell('settings-taken-elsewhere', other)),
      ]),
    );
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { code, repeat } = event;
    if (!repeat) caught = '';
    if (code === 'Tab' || !code || !(waiting ?? caught)) return;
    event.preventDefault();
    if (!waiting || repeat) return;
    caught = code;
    if (code === 'Escape' && waiting.command !== 'pause') wait(undefined);
    else take(waiting, code);
  }

  function button(
    pending: PendingBinding,
    content: (isWaiting: boolean) => unknown,
  ): TemplateResult {
    const { command, kind } = pending;
    const isWaiting = (): boolean => waiting?.command === command && waiting.kind === kind;
    const name = kind === 'add' ? say('settings-add-key', { action: nameOf(command) }) : nothing;
    return html`<button
      class="key ${kind} ${isWaiting() ? 'waiting' : ''}"
      title=${name}
      aria-label=${name}
      @click=${({ currentTarget }: Event) => {
        // Safari gives no focus to a button that is clicked.
        (currentTarget as HTMLElement).focus();
        wait(isWaiting() ? undefined : pending);
      }}
      @blur=${() => isWaiting() && wait(undefined)}
    >
      ${content(isWaiting())}
    </button>`;
  }

  function row(command: CommandName): TemplateResult {
    const keys = keyNames(keysInUse(board, command));
    return html`<div>
      ${button({ command, kind: 'replace' }, (isWaiting) => html`${nameOf(command)} <kbd>${isWaiting ? '…' : keys}</kbd>`)}
      ${button({ command, kind: 'add' }, (isWaiting) => (isWaiting ? '…' : '+'))}
    </div>`;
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
