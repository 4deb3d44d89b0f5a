import { REQUIRED_TEXT } from '../forms/rules';

export const ANSWER_HINT = 'Markdown, up to 4,000 characters.';

/** A rule and not `maxLength`, which would cut a pasted text without a word. */
export const ANSWER_RULES = [
  ...REQUIRED_TEXT,
  { max: 4000, message: 'Must be at most 4,000 characters' },
];
