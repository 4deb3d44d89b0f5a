import { Matches, type ValidationOptions } from 'class-validator';

const SLUG = /^[A-Za-z0-9][A-Za-z0-9_-]{0,63}$/;

export const SLUG_MESSAGE = 'Must be an id of up to 64 letters, digits, dashes and underscores';

export const isSlug = (value: unknown) => typeof value === 'string' && SLUG.test(value);

/** The id of a module, section or question, which an author may choose. */
export const IsSlug = (options?: ValidationOptions) =>
  Matches(SLUG, {
    message: SLUG_MESSAGE,
    context: { schema: { examples: ['how-ai-works'] } },
    ...options,
  });
