export { validate } from './validate.generated.js';
