import type { Element, Root } from 'hast';
import { EXIT, visit } from 'unist-util-visit';
import { element, hasClass, text, toText } from './tree';

/** Begins each id in a text, so that none can take the place of one of the page's own. */
export const ID_PREFIX = 'user-content-';

/** As GitHub makes an id of a heading. */
const slugify = (words: string) =>
  words
    .trim()
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N} _-]/gu, '')
    .replaceAll(' ', '-');

export function decodeFragment(fragment: string): string {
  try {
    return decodeURIComponent(fragment);
  } catch {
    return fragment;
  }
}

/** Gives headings ids, makes links within the page lead to them, and fills in the first `[TOC]`. */
export const anchors = () => (tree: Root) => {
  /** From each name that a link may use, to its element's id. */
  const ids = new Map<string, string>();
  const repeats = new Map<string, number>();
  const headings: Element[] = [];

  function claim(node: Element, wanted: string) {
    let name = wanted;
    while (ids.has(name)) {
      const count = (repeats.get(wanted) ?? 0) + 1;
      repeats.set(wanted, count);
      name = `${wanted}-${count}`;
    }
    ids.set(name, ID_PREFIX + name);
    node.properties.id = ID_PREFIX + name;
  }

  visit(tree, 'element', (node) => {
    const written = node.properties.id ?? node.properties.name;
    delete node.properties.name;
    if (written) claim(node, written);
    if (/^h[1-6]$/.test(node.tagName) && !hasClass(node, 'sr-only')) headings.push(node);
  });

  for (const heading of headings) {
    const slug = slugify(toText(heading));
    if (!heading.properties.id) claim(heading, slug);
    else if (!ids.has(slug)) ids.set(slug, heading.properties.id);
  }

  visit(tree, { tagName: 'a' }, ({ properties }) => {
    const { href } = properties;
    if (typeof href !== 'string' || !href.startsWith('#') || href === '#') return;
    const name = decodeFragment(href.slice(1)).replace(ID_PREFIX, '');
    const id = ids.get(href.slice(1)) ?? ids.get(name) ?? ids.get(slugify(name));
    properties.href = `#${id ?? ID_PREFIX + name}`;
  });

  visit(tree, { tagName: 'p' }, (paragraph) => {
    if (!/^\[toc\]$/i.test(toText(paragraph, ({ tagName }) => tagName === 'code')))
      return undefined;
    paragraph.tagName = 'ul';
    paragraph.children = headings.map((heading) => {
      const href = `#${String(heading.properties.id)}`;
      return element('li', {}, [element('a', { href }, [text(toText(heading))])]);
    });
    return EXIT;
  });
};
