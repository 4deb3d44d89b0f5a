const OPENING = /^\s*?(?<![ \t])(---|\+\+\+)[ \t]*(?:\r\n?|\n)/;

const YAML = {
  closing: /^(?:---|\.\.\.)[ \t]*$/m,
  field: /^(?:"[^"]*"|'[^']*'|[\p{L}\p{N}_$@][^\s:]*(?: [^\s:]+){0,3}) ?:(?:\s|$)|^\{|^\w+:[^/]/u,
};
const TOML = { closing: /^\+\+\+[ \t]*$/m, field: /^[\w."-]+ *=|^\[[\w.[\]]+\]/ };

/** Drops the settings at the top of a file. A text that only begins with a rule is kept whole. */
export function withoutFrontMatter(markdown: string): string {
  const [opening, mark] = OPENING.exec(markdown) ?? [];
  if (!opening) return markdown;

  const { closing, field } = mark === '---' ? YAML : TOML;
  const rest = markdown.slice(opening.length);
  const end = closing.exec(rest);
  if (!end || !isFrontMatter(rest.slice(0, end.index), field)) return markdown;
  return rest.slice(end.index + end[0].length).replace(/^[\r\n]+/, '');
}

function isFrontMatter(text: string, field: RegExp): boolean {
  const lines = text.split(/\r\n?|\n/).slice(0, -1);
  const hasGaps = lines.some((line) => line.trim() === '');
  const [first, ...others] = lines.filter((line) => line.trim() !== '' && !line.startsWith('#'));
  if (first === undefined) return text.trim() === '';

  if (/^[a-z][\w-]*: /.test(text)) return true;

  // Text stands apart from a rule above it, and begins with a capital or a heading.
  const beginsLikeText = lines[0]?.trim() === '' || (hasGaps && text.startsWith('#'));
  if (!field.test(first.trimStart()) || (beginsLikeText && !/^[a-z]/.test(first))) return false;
  return !hasGaps || others.every((line) => field.test(line) || /^[\s\]}-]/.test(line));
}
