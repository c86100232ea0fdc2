import type { Feature } from '../../board/feature.js';

export default function editor(): Feature {
  return {};
}
