import type { Search } from '../search/retriever';
import { createAnswer, SUGGESTIONS, type LocalAnswer } from './local-answer';
import { blockQuote, escapeMarkdown, paragraphs } from './markdown';
import type { QuestionContext } from './question-context';

/** What staff have saved for the mentor, if that is nearer to the question than any open lesson. */
export function answerFromStaff(
  questionContext: QuestionContext,
  search: Search,
): LocalAnswer | undefined {
  const readable = questionContext.courseIndex.savedAnswers.filter(({ saved }) =>
    questionContext.mayRead(saved),
  );
  if (readable.length === 0) return undefined;

  const hits = search.rank(readable.map(({ section }) => section));
  const [best] = hits.sort((a, b) => b.match - a.match);
  const saved = readable.find(({ section }) => section === best?.section)?.saved;
  if (!saved || best?.confidence !== 'sure') return undefined;
  const { open } = questionContext.rankLessons(search);
  if (open.some(({ match }) => match > best.match)) return undefined;

  // With no grounding, a language model leaves the staff's own words as they are.
  return createAnswer({
    message: paragraphs(
      `The course’s staff have answered “${escapeMarkdown(saved.question)}”`,
      blockQuote(saved.answer),
    ),
    source: 'course',
    suggestions: [SUGGESTIONS.next],
  });
}
