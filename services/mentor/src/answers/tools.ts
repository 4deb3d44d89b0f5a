import { isToolOn, type Tool } from '@academy/contracts';
import type { Lesson } from '../course/course-index';
import type { Search } from '../search/retriever';
import { rankExcerpts } from './from-lessons';
import { noSuchTool } from './gap';
import { toGrounding } from './grounding';
import { asksForTool, leansOnThread, namesAJob } from './intent';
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
  });

/** Nothing, if the question is not one for the catalogue. */
export function answerAboutTools(
  questionContext: QuestionContext,
  search: Search,
): LocalAnswer | undefined {
  const { course, courseIndex, query, thread } = questionContext;
  // Without a catalogue, "which tool for scoring dough?" is a question for the lessons.
  if (!course.extras.tools) return undefined;

  const isOn = (tool: Tool) => isToolOn(tool, course.extras);
  const wantsTool = asksForTool(query);

  if (wantsTool && courseIndex.tools.listJobTerms(query).length === 0) {
    const lesson = thread?.lessons[0] && questionContext.findLesson(thread.lessons[0]);
    const isAboutIt = lesson && (leansOnThread(query) !== undefined || query.words.length <= 3);
    const tools = isAboutIt
      ? courseIndex.tools
          .findForSubject(`${lesson.module.title} ${lesson.section.keywords.slice(0, 6).join(' ')}`)
          .filter(isOn)
      : [];
    return tools.length > 0
      ? answerFromTools(questionContext, search, tools, lesson)
      : askWhichJob(questionContext);
  }

  const found = wantsTool
    ? courseIndex.tools.findForJob(query)
    : courseIndex.tools.findByName(query);
  const tools = found.filter(isOn);
  if (tools.length === 0)
    return wantsTool && namesAJob(query) ? noSuchTool(catalogueLink(questionContext)) : undefined;

  const [best] = questionContext.rankLessons(search);
  const lesson = best?.confidence === 'sure' ? best.lesson : undefined;
  return answerFromTools(questionContext, search, tools, lesson);
}

/** Tools from the catalogue, and the lesson that would help to choose among them. */
function answerFromTools(
  questionContext: QuestionContext,
  search: Search,
  tools: Tool[],
  lesson: Lesson | undefined,
): LocalAnswer {
  const { question } = questionContext;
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
    ...toGrounding(isOpen ? rankExcerpts(search, lesson).slice(0, 2) : [], [
      `From the tools catalogue:\n\n${bullets(tools.map(({ name, description }) => `${name}: ${description}`))}`,
    ]),
    thread: lesson ? questionContext.createThread(question, lessons) : null,
  });
}
