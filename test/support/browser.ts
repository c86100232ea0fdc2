// Real input and emulation, the same in Chromium, Firefox and WebKit. It sets no timer and makes
// no request, so it works under fake timers. Whatever a test leaves held or emulated is undone.
import { sendMessage, webSocket } from '/__web-dev-server__web-socket.js';
import { simulatedFinger } from './simulated-finger.js';

type Step = [method: string, ...args: unknown[]];
type Point = { x: number; y: number };
/** A point in the viewport, or the middle of an element (which may be in a same-origin frame). */
type Target = Point | Element;
type Button = 'left' | 'middle' | 'right';

export const browserName = /Firefox/.test(navigator.userAgent)
  ? 'firefox'
  : /Chrome/.test(navigator.userAgent)
    ? 'chromium'
    : 'webkit';

/** What this browser's driver can do besides keys, the mouse and the viewport's size. */
export const can = {
  touch: browserName !== 'webkit',
  scale: browserName !== 'webkit',
  emulateMedia: browserName === 'chromium',
  emulateTouchScreen: browserName !== 'webkit',
};

/** `itIf(can.touch)('…', …)` and `describeIf(…)` report as skipped what cannot be driven here. */
export const itIf = (possible: boolean) => (possible ? it : it.skip);
export const describeIf = (possible: boolean) => (possible ? describe : describe.skip);

const sessionId = new URL(location.href).searchParams.get('wtr-session-id');
const realFrame = requestAnimationFrame.bind(window);
const waiting = new Map<number, (error?: string) => void>();
const undoSteps = new Map<string, Step>();
let lastId = 0;

webSocket.addEventListener('message', ({ data }) => {
  const { id, error } = JSON.parse(data);
  waiting.get(id)?.(error);
  waiting.delete(id);
});

// The runner's own `executeServerCommand` starts a timeout, which a fake clock would count.
function drive(...payload: Step[]) {
  return new Promise<void>((resolve, reject) => {
    const id = -++lastId; // The runner's own ids count upwards.
    waiting.set(id, (error) => (error ? reject(new Error(error)) : resolve()));
    sendMessage({ type: 'wtr-command', command: 'drive', id, sessionId, payload });
  });
}

afterEach(async () => {
  const steps = [...undoSteps.values()].reverse();
  undoSteps.clear();
  if (steps.length === 0) return;
  await drive(...steps);
  await settle();
});

/** Waits for the browser's next frame, whether or not timers are faked. */
export function nextRealFrame() {
  return new Promise((resolve) => realFrame(resolve));
}

/** Resize, media query and pointer move events are only sent with a frame. */
async function settle() {
  await nextRealFrame();
  await nextRealFrame();
}

function pointOf(target: Target): [number, number] {
  if (!('getBoundingClientRect' in target)) return [Math.round(target.x), Math.round(target.y)];
  target.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' });
  const box = target.getBoundingClientRect();
  if (box.width === 0 && box.height === 0) throw new Error(`<${target.localName}> is not shown.`);
  const point = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  const frame = target.ownerDocument.defaultView?.frameElement;
  if (frame && target.ownerDocument !== document) {
    point.x += frame.getBoundingClientRect().x + frame.clientLeft;
    point.y += frame.getBoundingClientRect().y + frame.clientTop;
  }
  return pointOf(point);
}

/** Keys are named by `KeyboardEvent.code`: `KeyA`, `Space`, `ShiftLeft`. */
export function keyDown(code: string) {
  undoSteps.set(code, ['keyUp', code]);
  return drive(['keyDown', code]);
}

export function keyUp(code: string) {
  undoSteps.delete(code);
  return drive(['keyUp', code]);
}

/** Presses and releases each key in turn. `ShiftLeft+Tab` is a chord. */
export function press(...chords: string[]) {
  return drive(...chords.flatMap((chord) => strokes(chord.split('+'))));
}

export function type(text: string) {
  return drive(...[...text].flatMap((character) => strokes([character])));
}

function strokes(keys: string[]): Step[] {
  return [
    ...keys.map((key): Step => ['keyDown', key]),
    ...keys.toReversed().map((key): Step => ['keyUp', key]),
  ];
}

export function mouseMove(target: Target) {
  undoSteps.set('hover', ['mouseMove', 0, 0]);
  return drive(['mouseMove', ...pointOf(target)]);
}

export async function mouseDown(target: Target, button: Button = 'left') {
  await mouseMove(target);
  undoSteps.set(button, ['mouseUp', button]);
  await drive(['mouseDown', button]);
}

export function mouseUp(button: Button = 'left') {
  undoSteps.delete(button);
  return drive(['mouseUp', button]);
}

export async function click(target: Target, button: Button = 'left') {
  await mouseDown(target, button);
  await mouseUp(button);
}

async function realFinger(x: number, y: number) {
  const id = `finger-${++lastId}`;
  await drive(['touchStart', id, x, y]);
  undoSteps.set(id, ['touchEnd', id]);
  return {
    moveTo: (toX: number, toY: number) => drive(['touchMove', id, toX, toY]),
    lift() {
      undoSteps.delete(id);
      return drive(['touchEnd', id]);
    },
  };
}

/** Puts a finger down, and gives the means to move and lift it. It is real where `can.touch`. */
export async function touch(target: Target) {
  let [x, y] = pointOf(target);
  const finger = await (can.touch ? realFinger : simulatedFinger)(x, y);
  return {
    async moveBy(right: number, down: number) {
      await finger.moveTo(Math.round((x += right)), Math.round((y += down)));
      await nextRealFrame();
    },
    async lift() {
      await finger.lift();
      await settle();
    },
  };
}

export async function tap(target: Target) {
  const id = `finger-${++lastId}`;
  if (can.touch) await drive(['touchStart', id, ...pointOf(target)], ['touchEnd', id]);
  else simulatedFinger(...pointOf(target)).lift();
  await settle();
}

async function emulate(step: Step, undo: Step) {
  await drive(step);
  undoSteps.set(step[0], undo);
  await settle();
}

/** Tests begin at 800 × 600. A `scale` (device pixel ratio) needs `can.scale`. */
export function setViewport({ width = 800, height = 600, scale = 1 }) {
  if (scale !== 1 && !can.scale) throw new Error(`${browserName} cannot scale.`);
  return emulate(['setViewport', width, height, scale], ['setViewport', 800, 600, 1]);
}

/** Replaces any earlier emulation. Needs `can.emulateMedia`. */
export function emulateMedia(options: {
  media?: 'screen' | 'print';
  colorScheme?: 'light' | 'dark';
  reducedMotion?: 'reduce' | 'no-preference';
  forcedColors?: 'active' | 'none';
}) {
  const features = [
    { name: 'prefers-color-scheme', value: options.colorScheme ?? '' },
    { name: 'prefers-reduced-motion', value: options.reducedMotion ?? '' },
    { name: 'forced-colors', value: options.forcedColors ?? '' },
  ];
  return emulate(['emulateMedia', options.media ?? '', features], ['emulateMedia', '', []]);
}

/** Makes `(pointer: coarse)` match, as on a phone. Needs `can.emulateTouchScreen`. */
export function emulateTouchScreen() {
  return emulate(['emulateTouchScreen', true], ['emulateTouchScreen', false]);
}
