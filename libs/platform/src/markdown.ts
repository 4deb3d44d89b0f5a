import {
  FORMATTING_TAGS,
  normalizeDialects,
  createHtmlTagTest,
  rewrite,
  TAG,
  withoutComments,
  withoutEmbeddedFiles,
} from '@academy/contracts/markdown';
import { Parser } from 'htmlparser2';

const TAGS = new RegExp(String.raw`(?<!\\)${TAG}`, 'gi');
const WITHIN_A_LINE = /^(?:a|abbr|bd[io]|big|cite|dfn|font|q|samp|span|strike|time|tt|var|wbr)$/;
/** Stands where a tag parted two words. Unicode keeps this code point for a program's own use. */
const GAP = '\uFDD0';
const ADDRESS = String.raw`\((?:[^()[\]]|\([^()[\]]*\)){0,2000}\)`;
const PICTURE = new RegExp(
  String.raw`!\[([^[\]]*)\](?:${ADDRESS}|\[[^[\]]*\])(?:\{[^{}]*\})?`,
  'g',
);
const LINK = new RegExp(String.raw`\[([^[\]]*)\]${ADDRESS}`, 'g');
const LINE_MARKS = /^[ \t>]*(?:(?:[-*+] +){1,9}(?:\[[ xX]\] )?)?/gm;

/**
 * A lesson as the mentor may quote it, or send it to a model. It has no comments, pictures or ids,
 * and no HTML but that which formats words.
 */
export function quotableMarkdown(lesson: string): string {
  const markdown = normalizeDialects(withoutEmbeddedFiles(withoutComments(lesson)));
  const isHtml = createHtmlTagTest(markdown);

  function simplifyTag(tag: string, slash: string, written: string, attributes: string) {
    const name = written.toLowerCase();
    if (!isHtml(name, attributes)) return tag;
    if (FORMATTING_TAGS.includes(name)) return `<${slash}${name}>`;
    if (name === 'img') return /\balt="([^"]*)"/i.exec(attributes)?.[1] ?? '';
    return WITHIN_A_LINE.test(name) ? '' : GAP;
  }

  const simplified = rewrite(markdown, (text) =>
    text
      .replace(/^ {0,3}\[[^[\]]+\]: *<?data:,.*$/gm, '')
      .replace(PICTURE, '$1')
      .replace(/ ?\{(?:[#.][\p{L}\p{N}_][^{}\n]*|-)\}[ #]*$/gmu, '')
      .replace(TAGS, simplifyTag),
  );
  // Indented HTML would otherwise turn into code.
  return simplified.replace(/^[ \t]*\uFDD0[\uFDD0 \t]*/gm, '').replace(/\uFDD0+/g, ' ');
}

/** Character references are decoded last, so text that is written as them is left alone. */
const protect = (text: string) =>
  text.replace(/[!#&*+:<=>[\\\]^_`|~-]/g, (mark) => `&#${mark.charCodeAt(0)};`);

const textOfCode = (code: string, isBlock: boolean) =>
  protect(
    isBlock ? code.replace(/^[ \t>]*(?:```|~~~).*$/gm, '') : code.replace(/^`+|(?<!`)`+$/g, ''),
  );

const inDigits = (digits: string) => (_: string, number: string) =>
  number.replace(/\d/g, (digit) => digits.charAt(Number(digit)));

function decodeReferences(text: string): string {
  const parts: string[] = [];
  new Parser({ ontext: (part) => parts.push(part) }).end(text.replaceAll('<', '&lt;'));
  return parts.join('');
}

/** The words that a reader of this Markdown sees, on one line. It takes linear time. */
export function plainText(markdown: string): string {
  const escaped = (text: string) =>
    text.replace(/\\([!-/:-@[-`{-~]|$)/gm, (_, mark: string) => protect(mark));

  const text = rewrite(quotableMarkdown(markdown), escaped, textOfCode)
    .replace(LINE_MARKS, '')
    .replace(/^(?:[-|:=*_ \t]+|\[[^[\]^]+\]: *\S+(?: +["'(].*)?|\[toc\])$/gim, '')
    .replace(/^\[![\w-]+\][+-]?|\[\^[^\s[\]]+\]:?/gm, '')
    .replace(/^#{1,6}[ \t](.*)$/gm, (_, heading: string) => {
      const words = heading.trimEnd().replace(/ #+$/, '');
      return /[.?!؟。？！]$/.test(words) ? words : `${words}.`;
    })
    .replace(LINK, '$1')
    .replace(/\[([^[\]]+)\]\[[^[\]]*\]/g, '$1')
    .replace(/<((?:https?|mailto|tel):[^\s<>]*|[^\s<>@]+@[^\s<>]+)>/gi, '$1')
    .replace(/<sup>(\d+)<\/sup>/g, inDigits('⁰¹²³⁴⁵⁶⁷⁸⁹'))
    .replace(/<sub>(\d+)<\/sub>/g, inDigits('₀₁₂₃₄₅₆₇₈₉'))
    .replace(TAGS, (tag, _, name: string, attributes: string) => {
      if (!FORMATTING_TAGS.includes(name) || attributes) return tag;
      return tag === '<br>' || tag === '<sup>' ? ' ' : '';
    })
    .replace(/(?<![\s*])(?<!\d(?=\*\d))\*+|(?<![*\d])\*+(?![\s*])/g, '')
    .replace(/(?<![\p{L}\p{N}_])_{1,3}(?![\s_])|(?<![\s_])_{1,3}(?![\p{L}\p{N}_])/gu, '')
    .replace(/(?<=\S)~~|~~(?=\S)/g, '')
    .replaceAll('|', ' ');

  return decodeReferences(text).replace(/\s+/g, ' ').trim();
}
