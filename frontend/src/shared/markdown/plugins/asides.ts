import type { Root, RootContent } from 'hast';
import { createParagraphSearch } from '../find-paragraph';
import { element, hasClass, toText } from './tree';

/** Something of the app's own that stands in a lesson. */
export interface Aside {
  id: string;
  /** Words of the paragraph that it follows. If none has them, it stands at the end. */
  after?: string;
}

/** No author can write this tag, since it is added after their HTML has been cleaned. */
export const ASIDE_TAG = 'lesson-aside';

const isFootnotes = (node: RootContent) => node.type === 'element' && hasClass(node, 'footnotes');
const isHeading = (node: RootContent) => node.type === 'element' && /^h\d$/.test(node.tagName);

/** Marks the place of each aside. A list, table or quote counts as one paragraph. */
export const placeAsides = (asides: Aside[]) => (tree: Root) => {
  if (asides.length === 0) return;
  const blocks = tree.children.filter((node) => !isFootnotes(node));
  // A heading often has the words of the paragraph under it.
  const search = createParagraphSearch(blocks.map((node) => (isHeading(node) ? '' : toText(node))));
  const marks = asides.map(({ id, after }) => ({
    place: search(after),
    node: element(ASIDE_TAG, { id }, []),
  }));
  const marksAt = (index: number) =>
    marks.filter(({ place }) => place === index).map(({ node }) => node);

  tree.children = [
    ...blocks.flatMap((block, index) => [block, ...marksAt(index)]),
    ...marksAt(-1),
    ...tree.children.filter(isFootnotes),
  ];
};
