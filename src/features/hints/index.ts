import type { Feature } from '../../board/feature.js';

export default function hints(): Feature {
  return {};
}
