import type { Feature } from '../../board/feature.js';
import { marksOf } from '../../diagram/marks.js';
import type { Mark } from '../../diagram/parts.js';
import type { Context } from '../context.js';
import { styles } from './styles.js';

/** Draws `marks` over a diagram or a game. */
export default function marks({ board }: Context): Feature {
  function current(): Mark[] {
    const { diagram } = board;
    return diagram ? marksOf(diagram.drawn.marks ?? [], diagram.size.rows) : [];
  }

  return { styles: [styles], marks: current };
}
