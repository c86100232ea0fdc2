import manifest from 'virtual:manifest';

const [{ attributes }] = manifest.modules.flatMap(({ declarations }) => declarations);

/** What each attribute means, with code between backticks. */
export const DESCRIPTIONS: Partial<Record<string, string>> = {
  ...Object.fromEntries(attributes.map(({ name, description }) => [name, description])),
  lang: 'The language of the words. By default it is that of the page.',
};
