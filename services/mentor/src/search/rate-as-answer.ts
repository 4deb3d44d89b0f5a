import type { Passage } from './passages';
import { needsContext } from './sentences';
import { toTerms } from './words';

const WHOLE_ANSWER_CHARACTERS = 400;
/** What a passage's match is multiplied by for each of these. */
const FACTORS = { isFullOfFigures: 0.9, needsContext: 0.8, definesTheSubject: 1.25 };

interface Traits {
  quality: number;
  /** The terms of each phrase in bold, which is how authors introduce a name. */
  names: string[][];
}

const known = new WeakMap<Passage, Traits>();

function describe(passage: Passage): Traits {
  const { text, markdown } = passage;
  const fullness = Math.min(1, text.length / WHOLE_ANSWER_CHARACTERS) ** 0.2;
  const isFullOfFigures = (text.match(/\d[\d,.]*/g)?.length ?? 0) > text.length / 70;
  return {
    quality:
      fullness *
      (isFullOfFigures ? FACTORS.isFullOfFigures : 1) *
      (needsContext(text) ? FACTORS.needsContext : 1),
    names: (markdown.match(/\*\*[^*\n]{2,40}\*\*/g) ?? []).map(toTerms),
  };
}

/**
 * Near 1 for an ordinary passage. A very short one, the middle of a sum or the end of a thought is
 * seldom an answer by itself, and one that has in bold the name that is asked about often is.
 * `toDefine` has the weights of the terms, for a question that asks what something is.
 */
export function rateAsAnswer(passage: Passage, toDefine?: Map<string, number>): number {
  const traits = known.get(passage) ?? describe(passage);
  known.set(passage, traits);

  if (!toDefine) return traits.quality;

  const isTheSubject = (name: string[]) =>
    name.every((term) => toDefine.has(term)) &&
    name.reduce((sum, term) => sum + (toDefine.get(term) ?? 0), 0) > 0.5;
  return traits.quality * (traits.names.some(isTheSubject) ? FACTORS.definesTheSubject : 1);
}
