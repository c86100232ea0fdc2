/** The picture that the page put inside the tag, to be seen until the diagram is drawn. */
export function placeholderIn(host: Element): Element | null {
  return host.querySelector(':scope > :is(svg, img):not([slot])');
}
