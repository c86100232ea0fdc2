/** Gives an element exactly these attributes, and leaves alone those that are right already. */
export function setAttributes(element: Element, attributes: [name: string, text: string][]): void {
  const wanted = new Map(attributes);
  for (const name of element.getAttributeNames()) {
    if (!wanted.has(name)) element.removeAttribute(name);
  }
  for (const [name, text] of wanted) {
    if (element.getAttribute(name) !== text) element.setAttribute(name, text);
  }
}
