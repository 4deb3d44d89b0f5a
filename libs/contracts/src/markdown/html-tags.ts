/** The tags that begin a block of HTML in CommonMark, whatever follows them on the line. */
export const BLOCK_TAGS = `address article aside base basefont blockquote body caption center col
  colgroup dd details dialog dir div dl dt fieldset figcaption figure footer form frame frameset h1
  h2 h3 h4 h5 h6 head header hr html iframe legend li link main menu menuitem nav noframes ol
  optgroup option p param search section summary table tbody td tfoot th thead title tr track
  ul`.split(/\s+/);

/** These format words, and need no attribute. They are all the HTML that the mentor may use. */
export const FORMATTING_TAGS = 'b br code del em i ins kbd mark s small strong sub sup u'.split(
  ' ',
);

/** The HTML that a lesson may use. Anything else in angle brackets is text. */
export const SHOWN_TAGS = [
  ...FORMATTING_TAGS,
  ...`a abbr address article aside audio bdi bdo big blockquote caption center cite col colgroup
    dd details dfn div dl dt figcaption figure font footer h1 h2 h3 h4 h5 h6 header hr img input li
    nav ol p picture pre q rp rt ruby samp section source span strike summary table tbody td tfoot th
    thead time tr track tt ul var video wbr`.split(/\s+/),
];

/** HTML lets these go without an end tag. */
const NEED_NO_END = new Set('br col dd dt hr li p tbody td tfoot th thead tr wbr'.split(' '));

const ATTRIBUTE = String.raw`\s+[a-z_:][\w.:-]*(?:\s*=\s*(?:[^\s"'=<>\x60]+|'[^'<]*'|"[^"<]*"))?`;

/** A start or end tag. The groups are the slash of an end tag, the name and the attributes. */
export const TAG = String.raw`<(\/?)([a-z][a-z\d-]*)((?:${ATTRIBUTE}){0,40})\s*\/?>`;

/**
 * Makes the test of whether a tag in this text is HTML. `<address>` and `<a short summary>` are
 * blanks to fill in, although they begin like tags: nothing ends them, and they set nothing.
 */
export function createHtmlTagTest(markdown: string): (name: string, attributes: string) => boolean {
  const ended = new Set(
    Array.from(markdown.matchAll(/<\/([a-z\d]+)\s*>/gi), ([, name = '']) => name.toLowerCase()),
  );
  return (written, attributes) => {
    const name = written.toLowerCase();
    if (!SHOWN_TAGS.includes(name)) return false;
    if (name === 'input') return /type=["']?checkbox/i.test(attributes);
    if (['img', 'source', 'track'].includes(name)) return attributes.includes('=');
    // Left open, a player would hide all that follows it.
    if (attributes.includes('=')) return ended.has(name) || !['audio', 'video'].includes(name);
    const hasOnlyFlags = /^\s*(?:open|hidden|markdown|nowrap|reversed|controls)?$/i.test(
      attributes,
    );
    return hasOnlyFlags && (ended.has(name) || NEED_NO_END.has(name));
  };
}
