import type { Root } from 'hast';
import { visit } from 'unist-util-visit';

/** A picture that stands alone and has a title becomes a figure, with the title as its caption. */
export const figures = () => (tree: Root) => {
  visit(tree, 'element', (node) => {
    const [picture, other] = node.children;
    if (node.tagName !== 'p' || other || picture?.type !== 'element') return;
    const { title, ...properties } = picture.properties;
    if (picture.tagName !== 'img' || typeof title !== 'string' || title === '') return;

    node.tagName = 'figure';
    node.properties.dataCaptioned = '';
    node.children = [
      { ...picture, properties },
      {
        type: 'element',
        tagName: 'figcaption',
        properties: {},
        children: [{ type: 'text', value: title }],
      },
    ];
  });
};
