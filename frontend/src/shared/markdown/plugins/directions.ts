import type { Element, Root } from 'hast';
import { SKIP, visit } from 'unist-util-visit';
import { detectDirection } from '../../lib/direction';
import { hasClass, toText } from './tree';

const BLOCKS = new Set(
  `p h1 h2 h3 h4 h5 h6 ul ol li dl dt dd blockquote aside details summary div section figure
  figcaption address table caption th td`.split(/\s+/),
);
const FEWEST_WORDS_TO_TURN = 4;

/** Code and our own labels are in English, whatever the language of the text. */
const isNotProse = (node: Element) =>
  node.tagName === 'code' || hasClass(node, 'label') || hasClass(node, 'sr-only');

/** Gives each block the direction of its own words, unless the author has set one. */
export const directions = () => (tree: Root) => {
  visit(tree, 'element', (node, _, parent) => {
    if (node.properties.dir === 'rtl' || node.properties.dir === 'ltr') return SKIP;
    if (!BLOCKS.has(node.tagName)) return undefined;

    const words = toText(node, isNotProse).trim();
    // A link's words are often the title of something else.
    const aroundLinks = toText(node, (each) => isNotProse(each) || each.tagName === 'a');
    const direction = detectDirection(aroundLinks) ?? detectDirection(words);
    // A name such as "Google Sheets" stays in line with the Arabic items around it.
    const isName = direction === 'ltr' && words.split(/\s+/).length < FEWEST_WORDS_TO_TURN;
    const isInList = [node, parent].some(
      (each) => each?.type === 'element' && each.tagName === 'li',
    );
    if (isInList && isName && !/[.?!]$/.test(words)) return SKIP;

    node.properties.dir = direction;
    return undefined;
  });
};
