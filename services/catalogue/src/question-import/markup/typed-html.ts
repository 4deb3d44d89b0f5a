const ELEMENTS = new Set(
  `a abbr acronym address article aside audio b bdi bdo big blockquote body br button canvas caption
  center cite code col colgroup dd del details dfn div dl dt em embed figcaption figure font footer h1
  h2 h3 h4 h5 h6 head header hr html i iframe img input ins kbd label li link main mark math meta nobr
  nolink object ol p picture pre q rb rp rt ruby s samp script section select small source span strike
  strong style sub summary sup svg table tbody td textarea tfoot th thead title tr track tt u ul var
  video wbr xml`.split(/\s+/),
);

// No part of a tag may hold a `<`, so each attempt to match ends at the next one.
const VALUE = String.raw`\s*=\s*(?:"[^"<]*"|'[^'<]*'|[^\s"'<>]+)`;
const TAG = String.raw`<\/?([a-z][a-z\d]*(?::[a-z]+)?)(?:\s+[\w:-]+(?:${VALUE})?)*\s*\/?>`;
const ENTITY = String.raw`&(?:[a-z][a-z\d]*|#\d+|#x[\da-f]+);`;
const MARKS = new RegExp(`${TAG}|${ENTITY}|<!--|<!\\[(?:if |endif)|[<&]`, 'gi');

export const escapeHtml = (text: string) =>
  text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('"', '&quot;');

type TagTest = (name: string, tag: string) => boolean;

const isElement: TagTest = (name, tag) => {
  // Word's own elements have names like `o:p`.
  if (!ELEMENTS.has(name)) return /^[a-z]:/.test(name);
  // A one-letter name with bare words after it is a comparison, as in `a<b and c>d`.
  return name.length > 1 || /=\s*["']/.test(tag) || !/\s[\w-]+(?![\w-]|\s*=)/.test(tag);
};

/** A browser would swallow the `<y` of `x<y`, and the `<T>` of `List<T>`. Here they stay text. */
export function withStrayMarksEscaped(html: string, isMarkup: TagTest = isElement): string {
  const lastCommentEnd = html.lastIndexOf('-->');
  return html.replace(MARKS, (mark: string, name: string | undefined, offset: number) => {
    if (name !== undefined) return isMarkup(name.toLowerCase(), mark) ? mark : escapeHtml(mark);
    const isStray = mark.length === 1 || (mark === '<!--' && offset > lastCommentEnd);
    return isStray ? escapeHtml(mark) : mark;
  });
}

/** In typed text, a lone tag is being talked about, as in "What is a <div> for?". */
export function createTagTest(text: string): TagTest {
  const listTagNames = (tags: RegExp) =>
    new Set(Array.from(text.toLowerCase().matchAll(tags), ([, name]) => name));
  const opened = listTagNames(/<([\w:]+)/g);
  const closed = listTagNames(/<\/([\w:]+)/g);

  const needNoEnd = ['br', 'hr'];
  if (closed.has('ul') || closed.has('ol')) needNoEnd.push('li');
  if (/^<p(\s[^>]*)?>\S/i.test(text)) needNoEnd.push('p');

  return (name, tag) =>
    isElement(name, tag) &&
    ((opened.has(name) && closed.has(name)) || needNoEnd.includes(name) || /\ssrc\s*=/i.test(tag));
}

export function typedAsHtml(source: string): string {
  const text = source.replace(/`[^`]+`|<[bh]r>(?= (?:tag|element|do)\b)/g, escapeHtml);
  return `<pre>${withStrayMarksEscaped(text, createTagTest(text))}</pre>`;
}
