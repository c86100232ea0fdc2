export type { DiagramPosition } from './position.js';
export { diagramSvg } from './svg.js';
