type Button = 'left' | 'middle' | 'right';
type Done = Promise<unknown>;

/** The real input that test/support/browser.ts can ask for. Not every browser has all of it. */
export interface Driver {
  keyDown(code: string): Done;
  keyUp(code: string): Done;
  mouseMove(x: number, y: number): Done;
  mouseDown(button: Button): Done;
  mouseUp(button: Button): Done;
  setViewport(width: number, height: number, deviceScaleFactor?: number): Done;
  touchStart?(finger: number, x: number, y: number): Done;
  touchMove?(finger: number, x: number, y: number): Done;
  touchEnd?(finger: number): Done;
  emulateMedia?(media: string, features: { name: string; value: string }[]): Done;
  emulateTouchScreen?(enabled: boolean): Done;
}
