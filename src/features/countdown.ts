import type { Feature } from '../board/feature.js';

export default function countdown(): Feature {
  return {};
}
