import { withoutComments, withoutHtmlComments } from '@academy/contracts/markdown';

/** A copy with no comment in any of its texts. Those named `content` are Markdown. */
export function stripComments<Value extends object>(value: Value): Value {
  return JSON.parse(JSON.stringify(value), (name, field: unknown) => {
    if (typeof field !== 'string') return field;
    return name === 'content' ? withoutComments(field) : withoutHtmlComments(field);
  }) as Value;
}
