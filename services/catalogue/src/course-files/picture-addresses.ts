import { scanSpans, withoutFrontMatter } from '@academy/contracts/markdown';

export interface PictureAddress {
  /** As it is written. */
  address: string;
  /** Where it is in the Markdown. For an embed, that is all of it. */
  start: number;
  end: number;
  /** Obsidian's `![[chart.png]]`, which names a file in any folder. */
  isEmbed?: boolean;
}

// Patterns, because a Markdown parser takes seconds over a few kilobytes of nested brackets.
const LABEL = String.raw`((?:[^[\]]|\[[^[\]]*\])*)`;
const INLINE = new RegExp(String.raw`!\[${LABEL}\]\(((?:[^()]|\([^()]*\))*)\)`, 'dg');
const REFERENCE = new RegExp(String.raw`!\[${LABEL}\](?!\()(?:\[([^[\]]*)\])?`, 'g');
const DEFINITION = /^[ \t>]*\[([^[\]]+)\]:[ \t]*\n?(.+)/dgm;
const TAG = /<img(?=\s)[^<>]*?\ssrc\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s"'<>]+))/dgi;
const EMBED = /!\[\[([^[\]|\n]+\.(?:png|jpe?g|webp|gif|svg))(?:\\?\|[^[\]\n]*)?\]\](?!\()/gi;
const TITLE = /\s["']|\s\([^()]*\)$/;
const ESCAPE = /\\[\\!<]/g;

/** Those of `![](…)`, `![][label]`, `<img>` and `![[…]]`, in order. Code and comments have none. */
export function pictureAddresses(markdown: string): PictureAddress[] {
  if (!/!\[|<img/i.test(markdown)) return [];
  const text = blankNonProse(markdown).replace(ESCAPE, blank);

  const labels = new Set(
    Array.from(text.matchAll(REFERENCE), ([, alt = '', label = '']) =>
      normalizeLabel(label || alt),
    ),
  );
  const definitions = [...text.matchAll(DEFINITION)].filter(([, label = '']) =>
    labels.delete(normalizeLabel(label)),
  );
  const spans = [
    ...[...text.matchAll(INLINE), ...definitions].map((match) => findDestination(match)),
    ...Array.from(text.matchAll(TAG), ({ indices = [] }) => indices.slice(1).find(Boolean)),
  ];
  const embeds = Array.from(text.matchAll(EMBED), ({ 0: whole, 1: address = '', index }) => {
    return { address, start: index, end: index + whole.length, isEmbed: true };
  });
  return spans
    .filter((span) => span !== undefined)
    .map(([start, end]): PictureAddress => ({ address: markdown.slice(start, end), start, end }))
    .concat(embeds)
    .sort((a, b) => a.start - b.start);
}

/** The Markdown with each address replaced, unless `change` gives nothing for it. */
export async function replacePictureAddresses(
  markdown: string,
  change: (picture: PictureAddress, line: number) => Promise<string | undefined>,
): Promise<string> {
  const breaksIn = (text: string) => text.split('\n').length - 1;
  let result = '';
  let done = 0;
  let line = 1;
  for (const picture of pictureAddresses(markdown)) {
    if (picture.start < done) continue;
    const before = markdown.slice(done, picture.start);
    const written = markdown.slice(picture.start, picture.end);
    const address = await change(picture, line + breaksIn(before));

    result += before + ((address && picture.isEmbed ? `![](${address})` : address) ?? written);
    line += breaksIn(before + written);
    done = picture.end;
  }
  return result + markdown.slice(done);
}

const normalizeLabel = (label: string) => label.trim().replace(/\s+/g, ' ').toLowerCase();
const blank = (text: string) => text.replace(/[^\n]/g, '\0');

/** Without angle brackets and a title. Some editors allow spaces in an address, so they stay. */
function findDestination(match: RegExpExecArray): [start: number, end: number] | undefined {
  const written = match[2] ?? '';
  const start = (match.indices?.[2]?.[0] ?? 0) + written.length - written.trimStart().length;
  const trimmed = written.trim();

  const bracketed = /^<([^<>\n]*)>/.exec(trimmed)?.[1];
  if (bracketed !== undefined) return [start + 1, start + 1 + bracketed.length];
  const [address = ''] = trimmed.split(TITLE, 1);
  return address.trim().includes('\n') ? undefined : [start, start + address.trimEnd().length];
}

/** With front matter, code and comments blanked out, so that all else keeps its place. */
function blankNonProse(written: string): string {
  const markdown = withoutFrontMatter(written);
  const frontMatter = written.slice(0, written.length - markdown.length);

  let prose = '';
  for (const { start, end } of scanSpans(markdown)) {
    prose += markdown.slice(prose.length, start) + blank(markdown.slice(start, end));
  }
  return blank(frontMatter) + prose + markdown.slice(prose.length);
}
