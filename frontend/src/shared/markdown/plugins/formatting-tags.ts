import { FORMATTING_TAGS } from '@academy/contracts/markdown';
import type { ElementContent, Root } from 'hast';
import { visit } from 'unist-util-visit';
import { element } from './tree';

const matchTag = (node: ElementContent) =>
  node.type === 'raw' ? /^<(\/?)([a-z]+) ?\/?>$/.exec(node.value.toLowerCase()) : null;

/** Reads `<br>` and pairs such as `<sup>3</sup>` with no HTML parser. A tag with attributes is text. */
export const formattingTags = () => (tree: Root) => {
  visit(tree, 'element', (parent) => {
    const children: ElementContent[] = [];
    for (const child of parent.children) {
      const [, slash, name = ''] = matchTag(child) ?? [];
      const isEnd = slash === '/' && FORMATTING_TAGS.includes(name);
      const start = isEnd
        ? children.findLastIndex((each) => matchTag(each)?.[0] === `<${name}>`)
        : -1;

      if (name === 'br') children.push(element('br', {}, []));
      else if (start === -1) children.push(child);
      else children.push(element(name, {}, children.splice(start).slice(1)));
    }
    parent.children = children;
  });
};
