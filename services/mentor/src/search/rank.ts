import type { IndexedSection } from './indexed-section';
import type { Passage } from './passages';
import { rateAsAnswer } from './rate-as-answer';
import { bestSimilarity, similarity } from './vectors';
import type { WordMatches } from './word-index';

/** Where there is an embedding model, words have this share of a match, and meaning has the rest. */
const WORDS_SHARE = 0.15;
/** Of the part for words, the passage's own have this share, and its section's have the rest. */
const PASSAGE_SHARE = 0.2;
/** Words alone give higher matches, so a section that still waits for its vectors is marked down. */
const WITHOUT_VECTORS = 0.5;

/** Only this many sections have their passages scored, however long the course is. */
const CANDIDATES = { byMeaning: 100, byWords: 30 };
const MAX_HITS = 20;

/** What a question shares with the course. */
export interface Evidence {
  words: WordMatches;
  asksWhatItIs?: boolean;
  /** The question's vector, and the similarity that the model gives to texts with nothing in common. */
  meaning?: { vector: Float32Array; baseline: number };
}

export interface PassageHit {
  passage: Passage;
  /** Its match, marked up or down by how well it would do as a quotation. */
  score: number;
}

export interface SectionHit {
  section: IndexedSection;
  /** How near its nearest passage is to the question, from 0 to about 1. */
  match: number;
  /** That of its best passage. */
  score: number;
  /** Best first. */
  passages: PassageHit[];
}

const blend = (share: number, part: number, rest: number) => share * part + (1 - share) * rest;

/** The match of each passage. A section with no text, such as a video, has that of its title. */
function matchPassages(section: IndexedSection, { words, meaning }: Evidence): number[] {
  const { vectors } = section;
  const sectionWords = words.scores.get(section) ?? 0;
  const sectionCosine =
    meaning && vectors
      ? Math.max(
          similarity(meaning.vector, vectors.topic),
          bestSimilarity(meaning.vector, vectors.labels),
        )
      : 0;

  function matchPassage(index: number): number {
    let passageWords = 0;
    for (const [term, weight] of words.weights) {
      if (section.hasTerm(index, term)) passageWords += weight;
    }
    const byWords = blend(PASSAGE_SHARE, passageWords, sectionWords);
    if (!meaning) return byWords;
    if (!vectors) return byWords * WITHOUT_VECTORS;

    // The passage as a whole, its best sentence and its section count alike.
    const { vector, baseline } = meaning;
    const packed = vectors.passages[index] ?? vectors.topic;
    const cosine =
      (similarity(vector, packed) + bestSimilarity(vector, packed) + sectionCosine) / 3;
    return blend(WORDS_SHARE, byWords, Math.max(0, (cosine - baseline) / (1 - baseline)));
  }

  return Array.from({ length: Math.max(1, section.passages.length) }, (_, index) =>
    matchPassage(index),
  );
}

function toHit(section: IndexedSection, matches: number[], evidence: Evidence): SectionHit {
  const toDefine = evidence.asksWhatItIs ? evidence.words.weights : undefined;
  const passages = section.passages
    .map((passage, index) => ({
      passage,
      score: (matches[index] ?? 0) * rateAsAnswer(passage, toDefine),
    }))
    .sort((a, b) => b.score - a.score);
  const match = Math.max(...matches);
  return { section, match, score: passages[0]?.score ?? match / 2, passages };
}

export const scoreSection = (section: IndexedSection, evidence: Evidence) =>
  toHit(section, matchPassages(section, evidence), evidence);

function pickTop(
  sections: IndexedSection[],
  count: number,
  score: (section: IndexedSection) => number | undefined,
): IndexedSection[] {
  // Sorting bare numbers is many times quicker than sorting the sections.
  const scores = new Float64Array(sections.map((section) => score(section) ?? -Infinity));
  const least = Math.max(scores.toSorted().at(-count) ?? -Infinity, -Number.MAX_VALUE);
  const above = sections.filter((_, index) => (scores[index] ?? 0) > least);
  const level = sections.filter((_, index) => scores[index] === least);
  return [...above, ...level].slice(0, count);
}

/** The best of these sections first. */
export function rankSections(sections: IndexedSection[], evidence: Evidence): SectionHit[] {
  const { words, meaning } = evidence;
  const byWords = pickTop(sections, CANDIDATES.byWords, (section) => words.scores.get(section));
  const byMeaning = pickTop(
    sections,
    CANDIDATES.byMeaning,
    ({ vectors }) => meaning && vectors && similarity(meaning.vector, vectors.topic),
  );
  return [...new Set([...byWords, ...byMeaning])]
    .map((section) => {
      const matches = matchPassages(section, evidence);
      return { section, matches, best: Math.max(...matches) };
    })
    .filter(({ best }) => best > 0)
    .sort((a, b) => b.best - a.best)
    .slice(0, MAX_HITS)
    .map(({ section, matches }) => toHit(section, matches, evidence))
    .sort((a, b) => b.score - a.score);
}
