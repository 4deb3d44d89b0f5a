import type { BusinessProfile } from '@academy/api-types';
import { BUSINESS_FIELDS, BUSINESS_LABELS } from '@academy/contracts/business-labels';

/** With the words around it that have to agree with what is put in. */
const BLANK = /(\b[Aa]n? )?\[([^[\]\n]+)\](\.| people\b)?/g;

const findField = (name: string) =>
  BUSINESS_FIELDS.find(
    (field) => BUSINESS_LABELS[field].toLowerCase() === name.trim().toLowerCase(),
  );

/** The fields of the profile that a prompt has blanks for, such as `[our area]`. */
export const listProfileFields = (prompt: string) => [
  ...new Set(Array.from(prompt.matchAll(BLANK), ([, , name = '']) => findField(name) ?? []).flat()),
];

/** Blanks that the profile has nothing for stay as they are. */
export function fillIn(prompt: string, profile: BusinessProfile): string {
  return prompt.replace(
    BLANK,
    (blank, article: string | undefined, name: string, after: string | undefined) => {
      const field = findField(name);
      const value = field && profile[field];
      if (!value) return blank;
      return withArticle(article, value) + toEnding(after, value);
    },
  );
}

function withArticle(article: string | undefined, value: string): string {
  if (!article) return value;
  if (/^(an?|the) /i.test(value)) return value;
  return `${article.charAt(0)}${/^(?!uni|use|eu|one\b)[aeiou]/i.test(value) ? 'n' : ''} ${value}`;
}

function toEnding(after: string | undefined, value: string): string {
  if (after === '.') return /[.!?]$/.test(value) ? '' : after;
  if (after && /\b(people|person)$/i.test(value)) return '';
  return after && /^(1|one)$/i.test(value) ? ' person' : (after ?? '');
}

export const countBlanks = (prompt: string) => Array.from(prompt.matchAll(BLANK)).length;
