import type { Size } from '../../diagram/size.js';

/** A cell, counted from 0 at the floor and at the left. */
export interface Spot {
  readonly up: number;
  readonly across: number;
}

/** Every cell on the way, since a quick drag reports only a few of them. */
export function line(from: Spot, to: Spot): Spot[] {
  const steps = Math.max(Math.abs(to.up - from.up), Math.abs(to.across - from.across), 1);
  const between = (a: number, b: number, step: number): number =>
    Math.round(a + ((b - a) * step) / steps);
  return Array.from({ length: steps + 1 }, (_, step) => ({
    up: between(from.up, to.up, step),
    across: between(from.across, to.across, step),
  }));
}

/** The nearest cell that is on the board. */
export function within({ up, across }: Spot, { columns, rows }: Size): Spot {
  const clamp = (value: number, count: number): number => Math.min(Math.max(value, 0), count - 1);
  return { up: clamp(up, rows), across: clamp(across, columns) };
}
