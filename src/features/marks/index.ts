import type { Feature } from '../../board/feature.js';

export default function marks(): Feature {
  return {};
}
