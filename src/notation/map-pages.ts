import { ConfigError } from '../values/config-error.js';

/** Like `map`, but where there are several pages an error says which one is at fault. */
export function mapPages<From, To>(pages: readonly From[], read: (page: From) => To): To[] {
  return Array.from(pages, (page, index) => {
    try {
      return read(page);
    } catch (error) {
      if (!(error instanceof ConfigError) || pages.length === 1) throw error;
      throw new ConfigError(error.attribute, error.value, `page ${index + 1}, ${error.reason}`);
    }
  });
}
