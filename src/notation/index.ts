export { parseField } from './field.js';
