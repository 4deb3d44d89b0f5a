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

export function scoreSection(section: IndexedSection, evidence: Evidence): SectionHit {
  const { words, meaning, asksWhatItIs } = evidence;
  const toDefine = asksWhatItIs ? words.weights : undefined;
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

  // A section with no text, such as a video, can still be found by its title.
  if (section.passages.length === 0) {
    const match = matchPassage(0);
    return { section, match, score: match / 2, passages: [] };
  }
  const matches = section.passages.map((_, index) => matchPassage(index));
  const passages = section.passages
    .map((passage, index) => ({
      passage,
      score: (matches[index] ?? 0) * rateAsAnswer(passage, toDefine),
    }))
    .sort((a, b) => b.score - a.score);
  return { section, match: Math.max(...matches), score: passages[0]?.score ?? 0, passages };
}

function pickTop(
  sections: IndexedSection[],
  count: number,
  score: (section: IndexedSection) => number | undefined,
): IndexedSection[] {
  const scored: { section: IndexedSection; score: number }[] = [];
  for (const section of sections) {
    const value = score(section);
    if (value !== undefined) scored.push({ section, score: value });
  }
  return scored
    .sort((a, b) => b.score - a.score)
    .slice(0, count)
    .map(({ section }) => section);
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
    .map((section) => scoreSection(section, evidence))
    .filter(({ match }) => match > 0)
    .sort((a, b) => b.score - a.score);
}
