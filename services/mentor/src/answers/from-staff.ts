import type { SavedAnswer } from '@academy/contracts';
import type { IndexedAnswer } from '../course/course-index';
import type { Search } from '../search/retriever';
import { createAnswer, SUGGESTIONS, type LocalAnswer } from './local-answer';
import { blockQuote, escapeMarkdown, paragraphs } from './markdown';
import type { QuestionContext } from './question-context';

/** Two short questions resemble each other more easily than a question resembles a passage. */
const SAME_QUESTION = 0.48;

const listReadable = (questionContext: QuestionContext) =>
  questionContext.courseIndex.savedAnswers.filter(({ saved }) => questionContext.mayRead(saved));

/** How many of a saved question's terms the learner's question has, as a share. */
function shareAsked({ query }: QuestionContext, { terms }: IndexedAnswer): number {
  return query.terms.filter(({ term }) => terms.has(term)).length / terms.size;
}

/** With no grounding, a language model leaves the staff's own words as they are. */
const toAnswer = (questionContext: QuestionContext, { question, answer }: SavedAnswer) =>
  createAnswer({
    message: paragraphs(
      `The course’s staff have answered “${escapeMarkdown(question)}”`,
      blockQuote(answer),
    ),
    source: 'course',
    suggestions: [SUGGESTIONS.next],
    // The subject has changed, though no lesson goes on with it.
    thread: questionContext.createThread(question, []),
  });

/** The staff's answer to this very question. It wins even where the mentor would misread the question. */
export function repeatStaffAnswer(questionContext: QuestionContext): LocalAnswer | undefined {
  const { length } = questionContext.query.terms;
  const same = listReadable(questionContext).find(
    (each) => length > 1 && each.terms.size === length && shareAsked(questionContext, each) === 1,
  );
  return same && toAnswer(questionContext, same.saved);
}

/** The staff's answer to a similar question, if that is nearer than any open lesson. */
export function answerFromStaff(
  questionContext: QuestionContext,
  search: Search,
): LocalAnswer | undefined {
  // By words alone, so short a text would match well on any one of them.
  const candidates = listReadable(questionContext).filter(
    (each) => search.usesMeaning || shareAsked(questionContext, each) > 0.5,
  );
  const hits = search.rank(candidates.map(({ section }) => section));
  const [best] = hits.sort((a, b) => b.match - a.match);
  const saved = candidates.find(({ section }) => section === best?.section)?.saved;
  if (!saved || best?.confidence !== 'sure' || best.match < SAME_QUESTION) return undefined;

  const open = questionContext.rankLessons(search).filter(({ isLocked }) => !isLocked);
  return open.some(({ match }) => match > best.match)
    ? undefined
    : toAnswer(questionContext, saved);
}
