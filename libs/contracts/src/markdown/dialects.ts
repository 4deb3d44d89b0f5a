import { TAG } from './html-tags';
import { rewrite } from './rewrite';

/** An escape, an address, a footnote or a tag, in which the marks below mean nothing. */
const SKIPPED = String.raw`\\.|\]\([^\s()]*|\b(?:https?|data):[^\s<>]*|\[\^|${TAG}`;

const outsideSkipped = (pattern: RegExp) => new RegExp(`(?:${pattern.source})|${SKIPPED}`, 'gi');

/** The first group of each pattern is the text that it marks. */
const INLINE_MARKS: [RegExp, (text: string) => string][] = [
  [
    outsideSkipped(/(?<![\w=])==(?![\s=])([^=\n]+)(?<!\s)==(?!=)/),
    (text) => `<mark>${text}</mark>`,
  ],
  [outsideSkipped(/(?<=[\w)])\^([\w+-]{1,20})\^(?![\w^({])/), (text) => `<sup>${text}</sup>`],
  [outsideSkipped(/(?<=[a-z)])~([a-z\d+-]{1,20})~(?!~)/), (text) => `<sub>${text}</sub>`],
  [outsideSkipped(/(?<!\S)~([a-z][^~\n]*)(?<!\s)~(?![\w~])/), (text) => `~~${text}~~`],
  [outsideSkipped(/\[([^[\]]+)\]\{\.(?:underline|ul)\}/), (text) => `<u>${text}</u>`],
  [outsideSkipped(/\[([^[\]]+)\]\{\.mark\}/), (text) => `<mark>${text}</mark>`],
  [outsideSkipped(/\[([^[\]]+)\]\{(?:\.|dir=|lang=|custom-style=)[^{}]*\}/), (text) => text],
  [outsideSkipped(/!?\[\[(?!\d+\]\]|\d+,)([^[\]\n]+)\]\](?![(\]])/), convertWikiLink],
];

const FENCED_DIV = /^:{3,}(?!:)(.*)$/gm;
const CALL_OUT_DIV = /\b(note|tip|info|important|warning|caution|danger)\b/i;
const STYLE_SHEET = /<style\b[^<>]*>[^<{]*\{[^<]*<\/style>/gi;
const FRAME = /<iframe(\s[^<>]*)>(?:\s*<\/iframe>)?/gi;
const SVG = /<svg\s(?:[^<]*<(?!\/?svg\b)){1,5000}[^<]*<\/svg>/gi;
const BLOCK_ID = /(?<=\S) \^[a-z\d-]{6,}$/gim;

/**
 * Writes what only some editors know in the Markdown and HTML that GitHub knows. That is Obsidian's
 * highlights and links, Pandoc's marks and blocks, Notion's call-outs, and frames and drawings.
 */
export function normalizeDialects(markdown: string): string {
  const openTags: string[] = [];

  function convertFencedDiv(line: string, written: string): string {
    const heading = written.replace(/(?<!:):+\s*$/, '').trim();
    if (heading === '') return openTags.length > 0 ? `\n</${openTags.pop()}>\n` : line;

    const kind = CALL_OUT_DIV.exec(heading)?.[1];
    openTags.push(kind ? 'blockquote' : 'div');
    if (!kind) return /\bdir="?rtl/.test(heading) ? '<div dir="rtl">\n' : '<div>\n';
    const title = /^\w+ ([^{}]+)$|title="([^"]*)"/.exec(heading);
    return `<blockquote>\n\n[!${kind}] ${title?.[1] ?? title?.[2] ?? ''}\n`;
  }

  return rewrite(markdown.toWellFormed(), (prose) => {
    const text = prose
      .replace(STYLE_SHEET, '')
      .replace(FRAME, frameToLink)
      .replace(SVG, svgToImage)
      .replace(FENCED_DIV, convertFencedDiv)
      .replace(BLOCK_ID, '')
      // Notion writes Markdown right below this tag, where it would be read as HTML.
      .replace(/^( *)<aside>(?=\r?\n)/gm, '$&\n');

    return INLINE_MARKS.reduce(
      (marked, [pattern, write]) =>
        marked.replace(pattern, (whole, inner?: string) => (inner ? write(inner) : whole)),
      text,
    );
  });
}

/** `[[Page|words]]` leads to a note that is not here, but `[[#Heading]]` stays on the page. */
function convertWikiLink(link: string): string {
  const [target = '', words = target.replace(/^#/, '')] = link.split(/\\?\|/);
  return target.startsWith('#') ? `[${words}](#${encodeURIComponent(target.slice(1))})` : words;
}

/** Another site's page may run script, so it is offered as a link. */
function frameToLink(frame: string, attributes: string): string {
  const address = /\ssrc=["'](?:https?:)?(\/\/[^\s"']+)/i.exec(attributes)?.[1];
  const title = /\stitle="([^"]+)"/i.exec(attributes)?.[1];
  return address ? `<a href="https:${address}">${title ?? `https:${address}`}</a>` : frame;
}

/** As a picture, it can run no script and load nothing. */
function svgToImage(svg: string): string {
  const file = svg.includes('xmlns=')
    ? svg
    : svg.replace(/^<svg/i, '<svg xmlns="http://www.w3.org/2000/svg"');
  const title = /<title>([^<"]*)</.exec(svg)?.[1] ?? '';
  return `<img alt="${title}" src="data:image/svg+xml,${encodeURIComponent(file)}">`;
}
