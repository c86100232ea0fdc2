import type { Feature } from '../../board/feature.js';

export default function settingsPanel(): Feature {
  return {};
}
