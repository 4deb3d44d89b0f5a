import { readCourse } from '@academy/catalogue';
import { toTool } from '@academy/contracts';
import { firstAnswer, buildCourseIndex } from '@academy/mentor';
import { plainText } from '@academy/platform';
import MiniSearch from 'minisearch';
import { parseArgs } from 'node:util';
import { SHIPPED_COURSE } from '../src/paths';
import { loadQuestions, type LabelledQuestion } from './mentor-questions';

/** The modules of the first three citations, or null for a question that is declined. */
type System = (question: string) => string[] | null;

const { values: options } = parseArgs({ options: { misses: { type: 'boolean' } } });
const tuning = loadQuestions('tuning');
const course = await readCourse({ course: SHIPPED_COURSE, shipped: SHIPPED_COURSE });
const tools = course.resources
  .filter((each) => each.kind === 'tool')
  .map(({ id, value }) => toTool(id, value));

const withoutKeywords = course.modules.map((module) => ({
  ...module,
  content: { sections: module.content.sections.map(({ keywords, ...section }) => section) },
}));

function mentor(modules: typeof course.modules): System {
  const courseIndex = buildCourseIndex(modules, tools);
  return (question) => {
    const { isGap, citations } = firstAnswer(courseIndex, question);
    return isGap ? null : citations.slice(0, 3).map(({ moduleId }) => moduleId);
  };
}

/** MiniSearch as it comes, over whole sections. It declines below the score that suits the tuning half best. */
function bm25(modules: typeof course.modules): System {
  const sections = modules.flatMap(({ id: moduleId, content }) =>
    content.sections.map(({ id, title, content, keywords = '' }) => {
      return {
        id: `${moduleId}/${id}`,
        moduleId,
        text: `${title} ${plainText(content)} ${keywords}`,
      };
    }),
  );
  const index = new MiniSearch({ fields: ['text'], storeFields: ['moduleId'] });
  index.addAll(sections);
  const search = (question: string) =>
    index
      .search(question)
      // It multiplies by the count of matched words, which is no part of BM25.
      .map(({ moduleId, score, queryTerms }) => ({
        moduleId: moduleId as string,
        score: score / queryTerms.length,
      }))
      .sort((a, b) => b.score - a.score)
      .slice(0, 3);

  const found = new Map(tuning.map(({ question }) => [question, search(question)]));
  const above =
    (least: number): System =>
    (question) => {
      const hits = found.get(question) ?? search(question);
      return (hits[0]?.score ?? 0) < least ? null : hits.map(({ moduleId }) => moduleId);
    };
  const worth = (least: number) => {
    const { topThree, declined } = measureShares(above(least), tuning);
    return topThree + declined;
  };
  const cuts = [...found.values()].map(([best]) => best?.score ?? 0);
  return above(cuts.reduce((best, each) => (worth(each) > worth(best) ? each : best)));
}

const isRight = ({ modules }: LabelledQuestion, cited: string[] | null) =>
  modules.length === 0 ? cited === null : (cited?.some((id) => modules.includes(id)) ?? false);

function measureShares(system: System, questions: LabelledQuestion[]) {
  const results = questions.map((each) => ({ ...each, cited: system(each.question) }));
  type Result = (typeof results)[number];
  const share = (
    among: Result[],
    test: (result: Result) => boolean = (each) => isRight(each, each.cited),
  ) => among.filter(test).length / among.length;
  const covered = results.filter(({ modules }) => modules.length > 0);

  return {
    topThree: share(covered),
    first: share(covered, (each) => isRight(each, each.cited?.slice(0, 1) ?? null)),
    wronglyDeclined: share(covered, ({ cited }) => cited === null),
    declined: share(results.filter(({ modules }) => modules.length === 0)),
    everyday: share(results.filter(({ kind }) => kind === 'everyday')),
    business: share(results.filter(({ kind }) => kind === 'business')),
  };
}

const systems = {
  mentor: mentor(course.modules),
  'mentor, no keywords': mentor(withoutKeywords),
  'BM25 with keywords': bm25(course.modules),
  'plain BM25': bm25(withoutKeywords),
};

function report(half: 'tuning' | 'held-out'): void {
  const questions = loadQuestions(half);
  const offTopic = questions.filter(({ modules }) => modules.length === 0).length;
  const percents = (shares: Record<string, number>) =>
    Object.fromEntries(
      Object.entries(shares).map(([name, share]) => [name, Math.round(share * 1000) / 10]),
    );

  console.log(
    `\n${half}: ${questions.length - offTopic} covered and ${offTopic} off-topic, in percent`,
  );
  console.table(
    Object.fromEntries(
      Object.entries(systems).map(([name, system]) => [
        name,
        percents(measureShares(system, questions)),
      ]),
    ),
  );
}

report('tuning');
if (options.misses) {
  // The held-out half's are never shown, or it would not stay held out.
  for (const each of tuning) {
    const cited = systems.mentor(each.question);
    if (!isRight(each, cited))
      console.log(`${each.question}\n  got ${cited?.join(', ') ?? 'declined'}`);
  }
} else {
  report('held-out');
  console.log('The targets, on the held-out half: 90 for topThree and 90 for declined.');
}
