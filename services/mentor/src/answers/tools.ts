import { isToolOn, type Tool } from '@academy/contracts';
import { isAboutAi } from '@academy/contracts/subject';
import type { Lesson } from '../course/indexed-module';
import { jobTerms } from '../search/tool-index';
import { toGroundingTexts } from './excerpts';
import { rankExcerpts } from './from-lessons';
import { noSuchTool } from './gap';
import { asksForTool, namesAJob, refersToThread } from './intent';
import { createAnswer, SUGGESTIONS, type LocalAnswer } from './local-answer';
import {
  blockQuote,
  bullets,
  escapeMarkdown,
  lessonLink,
  moduleLink,
  paragraphs,
} from './markdown';
import type { QuestionContext } from './question-context';

const catalogueLink = (questionContext: QuestionContext) =>
  questionContext.link('tools catalogue', '/tools');

const askWhichJob = (questionContext: QuestionContext) =>
  createAnswer({
    message: `That depends on the job. Tell me what you want done, or look through the ${catalogueLink(questionContext)}.`,
    source: 'none',
    suggestions: isAboutAi(questionContext.course)
      ? ['Which tool for support e-mails?', 'Which tool for meeting notes?']
      : [],
  });

/** Nothing, if the question is not one for the catalogue. */
export function answerAboutTools(
  questionContext: QuestionContext,
  isInLessons: boolean,
): LocalAnswer | undefined {
  const { course, courseIndex, query, thread } = questionContext;
  // Without a catalogue, "which tool for scoring dough?" is a question for the lessons.
  if (!course.extras.tools) return undefined;

  const isOn = (tool: Tool) => isToolOn(tool, course.extras);
  const job = { ...query, terms: jobTerms(query) };
  const wantsTool = asksForTool(query);

  if (wantsTool && job.terms.length === 0) {
    const lesson = thread?.lessons[0] && questionContext.findLesson(thread.lessons[0]);
    const isAboutIt = lesson && (refersToThread(query) || query.words.length <= 3);
    const tools = isAboutIt
      ? courseIndex.tools
          .findForSubject(`${lesson.module.title} ${lesson.keywords.slice(0, 6).join(' ')}`)
          .filter(isOn)
      : [];
    return tools.length > 0
      ? answerFromTools(questionContext, tools, lesson)
      : askWhichJob(questionContext);
  }

  const found = wantsTool
    ? courseIndex.tools.findForJob(query)
    : courseIndex.tools.findByName(query);
  const tools = found.filter(isOn);
  if (tools.length === 0)
    return wantsTool && namesAJob(query) ? noSuchTool(catalogueLink(questionContext)) : undefined;
  // Every lesson speaks of tools, so only the job says which one to read.
  return answerFromTools(
    questionContext,
    tools,
    isInLessons ? questionContext.search(job)[0]?.lesson : undefined,
  );
}

/** Tools from the catalogue, and the lesson that would help to choose among them. */
function answerFromTools(
  questionContext: QuestionContext,
  tools: Tool[],
  lesson: Lesson | undefined,
): LocalAnswer {
  const { query, question } = questionContext;
  const lessons = lesson ? [lesson] : [];
  const isOpen = lesson && !questionContext.isLocked(lesson.module);

  return createAnswer({
    message: paragraphs(
      `Quoting the course's ${catalogueLink(questionContext)}:`,
      blockQuote(
        bullets(
          tools.map(
            ({ name, description }) =>
              `**${escapeMarkdown(name)}.** ${escapeMarkdown(description)}`,
          ),
        ),
      ),
      lesson &&
        (isOpen
          ? `Before you choose, read ${lessonLink(lesson)}.`
          : `The subject is taught in ${moduleLink(lesson.module)}, which ${questionContext.describeLock(lesson.module)}.`),
    ),
    source: 'course',
    tools,
    citations: lessons.map((each) => questionContext.cite(each)),
    suggestions: isOpen ? [SUGGESTIONS.more, SUGGESTIONS.example] : [SUGGESTIONS.next],
    groundingTexts: [
      `From the tools catalogue:\n\n${bullets(tools.map(({ name, description }) => `${name}: ${description}`))}`,
      ...toGroundingTexts(isOpen ? rankExcerpts(questionContext, lesson, query).slice(0, 2) : []),
    ],
    thread: lesson ? questionContext.createThread(question, lessons) : null,
  });
}
