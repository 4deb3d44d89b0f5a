import {
  createHtmlTagTest,
  normalizeDialects,
  replaceDataAddresses,
  rewrite,
  TAG,
  withoutComments,
} from '@academy/contracts/markdown';
import type { Root } from 'hast';
import { visit } from 'unist-util-visit';
import { extractFormulas } from './extract-formulas';

/** Stands for a `<` that begins no HTML. Unicode keeps this code point for a program's own use. */
const BRACKET = '\uFDD0';
const NOT_A_TAG = String.raw`\\.|\](?:\(|: *)<|<[a-z][a-z\d+.-]+:[^\s<>]*>|<[^\s<>@]+@[^\s<>]+>`;
const BRACKETS = new RegExp(`${TAG}|${NOT_A_TAG}|<(?=[a-z/!?])`, 'gi');
const FILE = /data:application\/x-set-aside,(\d+)/g;
/** The parser takes minutes over thousands of nested lists. A rule such as `- - - -` is not one. */
const DEEPEST_MARKS =
  /^(?![- \t]*$|[* \t]*$)(?:[ \t]*(?:>|(?:[-*+]|\d{1,9}[.)])(?=[ \t]))){24}[ \t]*/gm;
/** It is not seen, but the marks after it are text. */
const WORD_JOINER = '\u2060';

export interface Prepared {
  markdown: string;
  hasHtml: boolean;
  /** A plugin that puts back what was kept from the parser. */
  restore: () => (tree: Root) => void;
}

/**
 * Keeps three things from the parser: words in angle brackets, which it would take for HTML, formulas,
 * which it would take for Markdown, and the bytes of pictures, which it would take seconds to read.
 */
export function prepare(written: string): Prepared {
  const files: string[] = [];
  const extractFile = (file: string) => {
    files.push(file);
    return `data:application/x-set-aside,${files.length - 1}`;
  };
  const shown = replaceDataAddresses(withoutComments(written), (file) =>
    file.includes(';base64,') ? extractFile(file) : file,
  );
  const formulas = extractFormulas(shown);
  const source = rewrite(normalizeDialects(formulas.markdown), (prose) =>
    prose.replace(DEEPEST_MARKS, `$&${WORD_JOINER}`),
  );

  const isHtml = createHtmlTagTest(source);
  let hasHtml = false;
  const markdown = source.replace(BRACKETS, (found, _, name?: string, attributes?: string) => {
    if (name === undefined) return found === '<' ? BRACKET : found;
    if (!isHtml(name, attributes ?? '')) return BRACKET + found.slice(1);
    hasHtml = true;
    return found;
  });

  const restored = (text: string) =>
    text
      .replaceAll(BRACKET, '<')
      .replaceAll(encodeURI(BRACKET), encodeURI('<'))
      .replace(FILE, (whole, index: string) => files[Number(index)] ?? whole);

  const restore = () => (tree: Root) => {
    formulas.restore(tree);
    visit(tree, (node) => {
      if ('value' in node) node.value = restored(node.value);
      if (node.type !== 'element') return;
      for (const [name, value] of Object.entries(node.properties)) {
        if (typeof value === 'string') node.properties[name] = restored(value);
      }
    });
  };
  return { markdown, hasHtml, restore };
}
