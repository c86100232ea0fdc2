import type { Page } from '../notation/page.js';
import type { Size } from './size.js';

/** One page on a board of a known size: all that a diagram draws. */
export interface Picture extends Page, Size {}
