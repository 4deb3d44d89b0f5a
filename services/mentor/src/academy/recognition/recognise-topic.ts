import type { AcademyTopic } from '@academy/contracts';
import { normalise } from './normalise';
import { COMMON_WORDS, TOPICS, toWords } from './topics';

/** This bounds the work that one long message can cause. */
const MAX_LENGTH = 400;

const CLAUSE_END = /[.,;:!?\n]|\b(?:and|but|so|because)\b/i;
const NAMES_THE_ACADEMY = /\b(this|the|your) (course|academy)\b/;
const ASKS_WHAT_IS_TAUGHT =
  /\b(course|academy|lessons?|modules?) (\w+ )?(says?|said|cover|teach|explain|mention|recommend|suggest|talk|told|tell)|\b(example|exercise|case study)\b/;

/** Of these, "it" and "this" can as well be something that a lesson has just named. */
const TOPICS_OF_ANY_PRODUCT: AcademyTopic[] = ['price', 'renewal', 'access', 'offline', 'team'];

const MATCHERS = (Object.keys(TOPICS) as AcademyTopic[]).map((topic) => {
  const { sign, words, unless } = TOPICS[topic];
  const own = new Set([...COMMON_WORDS, ...toWords(words)]);
  const isOwn = (word: string) =>
    own.has(word) || own.has(word.replace(/s$/, '')) || /^\d+$/.test(word);
  const fits = (text: string) =>
    text.split(' ').every(isOwn) && sign.test(text) && !unless?.test(text);
  return { topic, fits };
});

const findTopic = (text: string) =>
  /\ba course\b/.test(text) ? undefined : MATCHERS.find(({ fits }) => fits(text))?.topic;

/**
 * What a question asks about the academy. One word from outside the topic leaves it to the lessons,
 * whatever they teach: "can I get a refund?" is ours, and "can I get a refund on my flight?" is not.
 */
export function recogniseTopic(question: string): AcademyTopic | undefined {
  if (question.length > MAX_LENGTH) return undefined;
  const text = normalise(question);
  const topic = findTopic(text);
  if (topic || !NAMES_THE_ACADEMY.test(text) || ASKS_WHAT_IS_TAUGHT.test(text)) return topic;

  // A story about the course may have any words, if one of its clauses is the learner's own request.
  return question
    .split(CLAUSE_END)
    .map(normalise)
    .filter((clause) => /\b(i|id|me|my)\b/.test(clause))
    .map(findTopic)
    .findLast(Boolean);
}

/** Whether a question may as well lean on the last answer, as "is it free?" or "and refunds?" do. */
export function mayBeFollowUp(question: string, topic: AcademyTopic): boolean {
  const text = normalise(question);
  if (/\b(course|academy|modules?|lessons?|locked)\b/.test(text)) return false;
  if (/^(and|what about|how about)\b/.test(text) && !/\b(i|my)\b/.test(text)) return true;
  return (
    TOPICS_OF_ANY_PRODUCT.includes(topic) &&
    /\b(it|this|that|they)\b|^how much$|^(whats|what is) the (price|cost)$|\bto pay$/.test(text)
  );
}
