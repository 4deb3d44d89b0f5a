import type { Tool } from '@academy/contracts';
import type { Lesson } from '../course/indexed-module';
import { jobOf } from '../search/tool-index';
import { ASK, draft, type Draft } from './local-answer';
import { groundsOf } from './excerpts';
import { excerptsOf } from './from-lessons';
import { NO_SUCH_TOOL } from './gap';
import { asksForTool, leansOnThread, namesAJob } from './intent';
import { blockQuote, bullets, lessonLink, moduleLink, paragraphs, plain } from './markdown';
import type { Visit } from './question-context';

const WHICH_JOB = draft({
  message:
    'That depends on the job. Tell me what you want done, or look through the [tools catalogue](/tools).',
  source: 'none',
  suggestions: ['Which tool for support e-mails?', 'Which tool for meeting notes?'],
});

/** Nothing, if the question is not one for the catalogue. */
export function aboutTools(visit: Visit, isInLessons: boolean): Draft | undefined {
  const { library, query, thread } = visit;
  const job = { ...query, terms: jobOf(query) };
  const wantsTool = asksForTool(query);

  if (wantsTool && job.terms.length === 0) {
    const lesson = thread?.lessons[0] && visit.lesson(thread.lessons[0]);
    const isAboutIt = lesson && (leansOnThread(query) || query.words.length <= 3);
    const tools = isAboutIt
      ? library.tools.near(`${lesson.module.title} ${lesson.keywords.slice(0, 6).join(' ')}`)
      : [];
    return tools.length > 0 ? fromTools(visit, tools, lesson) : WHICH_JOB;
  }

  const tools = wantsTool ? library.tools.suitedTo(query) : library.tools.namedBy(query);
  if (tools.length === 0) return wantsTool && namesAJob(query) ? NO_SUCH_TOOL : undefined;
  // Every lesson speaks of tools, so only the job says which one to read.
  return fromTools(visit, tools, isInLessons ? visit.search(job)[0]?.lesson : undefined);
}

/** Tools from the catalogue, and the lesson that would help to choose among them. */
function fromTools(visit: Visit, tools: Tool[], lesson: Lesson | undefined): Draft {
  const { query, question } = visit;
  const lessons = lesson ? [lesson] : [];
  const isOpen = lesson && !visit.isLocked(lesson.module);

  return draft({
    message: paragraphs(
      "Quoting the course's [tools catalogue](/tools):",
      blockQuote(
        bullets(tools.map(({ name, description }) => `**${plain(name)}.** ${plain(description)}`)),
      ),
      lesson &&
        (isOpen
          ? `Before you choose, read ${lessonLink(lesson)}.`
          : `The subject is taught in ${moduleLink(lesson.module)}, which is part of the [full course](/pricing).`),
    ),
    source: 'course',
    tools,
    citations: lessons.map((each) => visit.cite(each)),
    suggestions: isOpen ? [ASK.more, ASK.example] : [ASK.next],
    grounds: [
      `From the tools catalogue:\n\n${bullets(tools.map(({ name, description }) => `${name}: ${description}`))}`,
      ...groundsOf(isOpen ? excerptsOf(visit, lesson, query).slice(0, 2) : []),
    ],
    thread: lesson ? visit.threadOn(question, lessons) : null,
  });
}
