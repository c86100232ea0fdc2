export { parseFumen, type FumenPage } from './fumen-reader.js';
export { toFumen, type FumenInput } from './fumen-writer.js';
