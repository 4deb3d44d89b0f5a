import { ValidateBy } from 'class-validator';

const MAX_LENGTH = 2000;

export const LINK_MESSAGE = `Must be an http(s) address, or a path on this site, of at most ${MAX_LENGTH} characters`;

export function isLink(value: unknown): boolean {
  if (typeof value !== 'string' || value.length > MAX_LENGTH) return false;
  if (/[\s\\\p{Cc}]/u.test(value)) return false;
  const isPath = /^\/(?!\/)/.test(value);
  return isPath || (/^https?:\/\//i.test(value) && URL.canParse(value));
}

/** An address that is safe in an `href` or `src`. Unlike `IsUrl`, it takes a path on this site. */
export const IsLink = () =>
  ValidateBy(
    { name: 'isLink', validator: { validate: isLink } },
    {
      message: LINK_MESSAGE,
      context: {
        schema: {
          type: 'string',
          maxLength: MAX_LENGTH,
          pattern: '^(/|[Hh][Tt][Tt][Pp][Ss]?://)[^\\s\\\\]*$',
          examples: ['https://example.com'],
        },
      },
    },
  );
