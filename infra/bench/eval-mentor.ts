import { readCourse } from '@academy/catalogue';
import { toTool } from '@academy/contracts';
import {
  buildCourseIndex,
  firstAnswer,
  openSharedEmbedder,
  readMarkdownCourse,
  toModuleSource,
  type CourseContents,
  type Embedder,
} from '@academy/mentor';
import { readdirSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { parseArgs } from 'node:util';
import { stringify } from 'yaml';
import { SHIPPED_COURSE } from '../src/paths';
import { EVALUATION_FOLDER, loadQuestions } from './mentor-questions';
import { citesRightModule, score, type Result } from './mentor-scores';

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    test: { type: 'boolean' },
    misses: { type: 'boolean' },
    answers: { type: 'string' },
  },
});

/** Several systems ask for the same vectors. */
function remembering(embedder: Embedder): Embedder {
  const vectors = new Map<string, Promise<Float32Array>>();
  return {
    ...embedder,
    embedPassage(text) {
      const vector = vectors.get(text) ?? embedder.embedPassage(text);
      vectors.set(text, vector);
      return vector;
    },
  };
}

async function readShippedCourse(): Promise<CourseContents> {
  const { modules, resources } = await readCourse({
    course: SHIPPED_COURSE,
    shipped: SHIPPED_COURSE,
  });
  const tools = resources.filter((each) => each.kind === 'tool');
  return {
    modules: modules.map(toModuleSource),
    tools: tools.map(({ id, value }) => toTool(id, value)),
  };
}

const withoutKeywords = (course: CourseContents): CourseContents => ({
  ...course,
  modules: course.modules.map((module) => ({
    ...module,
    sections: module.sections.map(({ keywords, ...section }) => section),
  })),
});

/** The questions in `NAME.SET.yaml` are about the course in the folder `NAME` beside it. */
async function evaluate(file: string, embedder: Embedder): Promise<Result[]> {
  const [name = ''] = basename(file).split('.');
  const isShipped = name === 'shipped';
  const course = isShipped
    ? await readShippedCourse()
    : { modules: readMarkdownCourse(join(dirname(file), name)) };
  const questions = loadQuestions(file);

  async function askAll(...how: Parameters<typeof buildCourseIndex>): Promise<Result[]> {
    const courseIndex = await buildCourseIndex(...how);
    const results: Result[] = [];
    for (const each of questions) {
      results.push({ ...each, answer: await firstAnswer(courseIndex, each.question) });
    }
    return results;
  }

  const results = await askAll(course, { embedder });
  const offTopic = questions.filter(({ modules }) => modules.length === 0).length;
  console.log(`\n${file}: ${questions.length - offTopic} covered, ${offTopic} off-topic`);
  console.table({
    mentor: score(results),
    ...(isShipped && { 'no keywords': score(await askAll(withoutKeywords(course), { embedder })) }),
    'words alone': score(await askAll(course)),
    'embeddings alone': score(await askAll(course, { embedder, ignoresWords: true })),
  });
  return results;
}

function printMisses(results: Result[]): void {
  for (const result of results) {
    const { question, modules, answer } = result;
    if (modules.length === 0 ? answer.isGap : citesRightModule(result)) continue;
    const cited = answer.citations.map(({ moduleId }) => moduleId).join(', ');
    console.log(`${question}\n  wanted ${modules.join(', ') || 'none'}, got ${cited || 'none'}`);
  }
}

const ending = options.test ? '.test.yaml' : '.tuning.yaml';
const ownFiles = readdirSync(EVALUATION_FOLDER)
  .filter((name) => name.endsWith(ending))
  .map((name) => join(EVALUATION_FOLDER, name));

const embedder = remembering(await openSharedEmbedder(process.env));
const all: Result[] = [];
for (const file of positionals.length > 0 ? positionals : ownFiles) {
  const results = await evaluate(file, embedder);
  if (options.misses) printMisses(results);
  all.push(...results);
}
await embedder.close();

if (options.answers) {
  const answers = all.map(({ question, modules, answer: { message, citations } }) => ({
    question,
    isCovered: modules.length > 0,
    message,
    sources: citations.map(({ title }) => title),
  }));
  writeFileSync(options.answers, stringify(answers));
}
