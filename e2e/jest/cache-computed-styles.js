/** The attributes that decide whether an element is shown, in a page without style sheets. */
const STYLING_ATTRIBUTES = ['style', 'hidden', 'open', 'type', 'popover'];

/**
 * Queries by role ask for the style of every candidate and its ancestors, and jsdom matches each
 * against hundreds of default rules. While a page has no style sheet of its own, elements with the
 * same tags and styling attributes from the root down share one answer.
 */
export function cacheComputedStyles(window) {
  const compute = window.getComputedStyle;
  const root = { children: new Map() };

  function entryFor(element) {
    const { children } = element.parentElement ? entryFor(element.parentElement) : root;
    const key = describe(element);
    if (!children.has(key)) children.set(key, { children: new Map() });
    return children.get(key);
  }

  window.getComputedStyle = (element, pseudoElement) => {
    if (pseudoElement || window.document.styleSheets.length > 0) {
      return compute(element, pseudoElement);
    }
    const entry = entryFor(element);
    entry.style ??= compute(element);
    return entry.style;
  };
}

function describe(element) {
  const attributes = element
    .getAttributeNames()
    .filter((name) => STYLING_ATTRIBUTES.includes(name))
    .map((name) => `${name}=${element.getAttribute(name)}`);
  return [element.tagName, ...attributes].join('\n');
}
