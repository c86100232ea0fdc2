import { existsSync, readFileSync } from 'node:fs';

const anchorsOf = (text) =>
  [...text.matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

/** The relative links and pictures of a Markdown file that lead to no file, or to no heading. */
export function deadLinksIn(file) {
  const prose = readFileSync(file, 'utf8').replace(/```[^]*?```|`[^`]*`/g, '');
  const links = [...prose.matchAll(/\]\((?!https?:)([^)\s]+)\)/g)].map(([, link]) => link);
  return links.filter((link) => {
    const target = new URL(link, file);
    if (!existsSync(target)) return true;
    return target.hash && !anchorsOf(readFileSync(target, 'utf8')).includes(target.hash.slice(1));
  });
}
