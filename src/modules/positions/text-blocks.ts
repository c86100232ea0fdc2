// The tag's <pre> and <code> children, as a reader sees them after Markdown and a highlighter.
import { hasDom } from '../../input/page.js';

/** A block's text, and its `data-comment` and `data-marks`. */
export interface TextBlock {
  readonly text: string;
  readonly comment?: string | undefined;
  readonly marks?: string | undefined;
}

/** A slot's content, a Copy button, and the line numbers of Hugo, Jekyll and Pygments. */
const NOT_STACK = '[slot],button,.ln,.lnt,.lineno,.linenos,span[style*=user-select]';

export function textBlocksIn(parent: Element): TextBlock[] {
  return Array.from(hasDom ? parent.children : []).flatMap((child) => {
    if (child.matches(NOT_STACK)) return [];
    if (!isBlock(child, parent)) return textBlocksIn(child);
    const text = visibleText(child);
    const { comment, marks } = child.dataset;
    // Line numbers may have a <pre> to themselves.
    return text || !child.textContent ? { text, comment, marks } : [];
  });
}

/** A `<code>` among words is none: it belongs to what the page says while the script is missing. */
function isBlock(element: Element, parent: Element): element is HTMLElement {
  if (!element.matches('code')) return element.matches('pre');
  return !Array.from(parent.childNodes).some((node) => isText(node) && node.data.trim());
}

/** A paragraph cannot hold a `<pre>`, so HTML's parser ends it there, and the tag inside it too. */
export function textAfterParagraph(host: Element): string {
  const isLast = hasDom && !host.nextSibling && host.matches('p > *');
  const next = isLast ? host.parentElement?.nextElementSibling : null;
  return next?.matches('pre') ? visibleText(next) : '';
}

function isText(node: Node): node is Text {
  return node.nodeType === Node.TEXT_NODE;
}

/** `innerText` would do, but only for an element that is shown. */
function visibleText(block: Element): string {
  return markedText(block).replace(/\s+/g, (gap) => (gap.includes('\f') ? '\n' : gap));
}

/** A form feed marks the edge of a block, which ends a line unless that has just ended. */
function markedText(node: Node): string {
  if (isText(node)) return node.data;
  const element = node as Element;
  if (node.nodeType !== Node.ELEMENT_NODE || element.matches(NOT_STACK)) return '';
  // With the "\n" that often follows it, this makes one line end.
  if (element.matches('br')) return '\r';
  const text = Array.from(node.childNodes, markedText).join('');
  // Markdown has taken the empty cells on both sides of these for emphasis.
  if (element.matches('p em')) return `_${text}_`;
  if (element.matches('p strong')) return `__${text}__`;
  return element.matches('div,p,tr') ? `\f${text}\f` : text;
}
