import { scanSpans } from './spans';

/** Changes the Markdown between pieces of code with one function, and the code with another. */
export function rewrite(
  markdown: string,
  prose: (text: string) => string,
  code: (text: string, isBlock: boolean) => string = (text) => text,
): string {
  const parts: string[] = [];
  let at = 0;
  for (const { kind, start, end } of scanSpans(markdown)) {
    if (kind === 'comment') continue;
    parts.push(prose(markdown.slice(at, start)));
    parts.push(code(markdown.slice(start, end), kind === 'code-block'));
    at = end;
  }
  return parts.join('') + prose(markdown.slice(at));
}
