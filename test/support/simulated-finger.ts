// WebKitGTK's driver turns a finger into a mouse, so there a script fires a finger's events. That
// tests the browser's hit testing and the board's code, but not its scrolling or its flings.

let lastId = 100;
let fingersDown = 0;

function elementAt(x: number, y: number): Element {
  const element = document.elementFromPoint(x, y);
  return element.shadowRoot?.elementFromPoint(x, y) ?? element;
}

export function simulatedFinger(x: number, y: number) {
  const target = elementAt(x, y);
  const finger = { pointerId: ++lastId, pointerType: 'touch', isPrimary: fingersDown++ === 0 };
  const options = () => ({
    bubbles: true,
    composed: true,
    cancelable: true,
    clientX: x,
    clientY: y,
  });
  let hasMoved = false;

  function fire(pointerType: string, touchType: string) {
    target.dispatchEvent(new PointerEvent(pointerType, { ...options(), ...finger }));
    target.dispatchEvent(new Event(touchType, options()));
  }

  fire('pointerdown', 'touchstart');
  return {
    moveTo(toX: number, toY: number) {
      [x, y, hasMoved] = [toX, toY, true];
      fire('pointermove', 'touchmove');
    },
    lift() {
      fingersDown--;
      fire('pointerup', 'touchend');
      if (!hasMoved) target.dispatchEvent(new MouseEvent('click', { ...options(), detail: 1 }));
    },
  };
}
