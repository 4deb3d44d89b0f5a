import type { Lesson } from './indexed-module';
import type { Library } from './course-index';
import { isExercise, leansBack, type Passage } from './passages';
import { Bag, type Counts } from '../search/term-counts';
import type { Query } from '../search/query';
import { relevance } from '../search/scoring';

/** As if each text had this many more terms, so that a short one does not win by being short. */
const PADDING = 30;

function countsOf(...texts: string[]): Counts {
  const bag = new Bag().add(texts.join(' '));
  return { count: (key) => bag.count(key), size: bag.size + PADDING };
}

export const scoreOf = (text: string, query: Query) => relevance(query, countsOf(text));

/** Made when a lesson is first found, and kept for as long as that version of it is. */
const details = new WeakMap<Lesson, { passages: [Passage, Counts][]; keywords: Counts[] }>();

function detailsOf(lesson: Lesson) {
  const ofPassage = (passage: Passage): [Passage, Counts] => {
    const defined = passage.markdown.match(/\*\*[^*]+\*\*/g) ?? [];
    return [
      passage,
      countsOf(passage.text, passage.heading || lesson.title, ...defined, ...defined),
    ];
  };
  const known = details.get(lesson) ?? {
    passages: lesson.passages.map(ofPassage),
    keywords: lesson.keywords.map((keyword) => countsOf(keyword)),
  };
  details.set(lesson, known);
  return known;
}

/**
 * A lesson that was found by a keyword may have no passage with the question's words. Authors list
 * related keywords together, so those beside the one that fits best stand in for them.
 */
function kinOf(query: Query, lesson: Lesson): string {
  const scores = detailsOf(lesson).keywords.map((keyword) => relevance(query, keyword));
  const best = Math.max(0, ...scores);
  const at = scores.indexOf(best);
  return best > 0 ? lesson.keywords.slice(Math.max(0, at - 1), at + 2).join(' ') : '';
}

/** A passage that opens a subject stands alone better than one that carries on, or sets work. */
function standingOf(passage: Passage, all: Passage[]): number {
  const index = all.indexOf(passage);
  if (index === 0) return 1.5;
  const early = 1 - index / all.length / 5;
  if (leansBack(passage.text) || isExercise(passage)) return 0.65 * early;
  return all[index - 1]?.heading === passage.heading ? early : 1.25 * early;
}

/** The middle of a worked sum makes little sense alone, unless it is a figure that is wanted. */
const isSum = ({ text }: Passage) => (text.match(/\d[\d,.]*/g)?.length ?? 0) > text.length / 70;
const WANTS_FIGURES =
  /\b(how (much|many|long|big)|calculat|formula|work out|cost|price|rate|ratio)/;

/** All of a lesson's passages, the best answer first. */
export function bestPassages(library: Library, query: Query, lesson: Lesson): Passage[] {
  const kin = library.read(kinOf(query, lesson));
  const forSums = WANTS_FIGURES.test(query.words.join(' ')) ? 1 : 0.7;
  return detailsOf(lesson)
    .passages.map(([passage, counts]) => {
      const score = relevance(query, counts) + relevance(kin, counts) / 2;
      return {
        passage,
        worth: score * standingOf(passage, lesson.passages) * (isSum(passage) ? forSums : 1),
      };
    })
    .sort((a, b) => b.worth - a.worth)
    .map(({ passage }) => passage);
}
