import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { readMarkdownCourse } from '../course/markdown-course';
import { openSharedEmbedder } from '../embeddings/shared-embedder';
import { answerLocally } from './answer-locally';
import { QuestionContext } from './question-context';
import { buildCourseIndex, firstAnswer, NEW_LEARNER, SAMPLE_COURSE } from './without-database';

// The real model, on a course about market gardening that has no keywords.

const GARDEN = 'services/mentor/evaluation/garden';
const modules = readMarkdownCourse(GARDEN);
const savedAnswers = [
  { moduleId: null, question: 'Can I keep hens on the plot?', answer: 'Yes, behind a fence.' },
  { moduleId: 'weeds', question: 'Is vinegar a weedkiller?', answer: 'It only scorches leaves.' },
  { moduleId: null, question: 'How long is the exam?', answer: 'An hour, behind a hedge.' },
].map((saved, index) => ({ ...saved, id: String(index), courseId: 'main', version: 1 }));

const embedder = await openSharedEmbedder();
const courseIndex = await buildCourseIndex({ modules, savedAnswers }, { embedder });
const byWords = await buildCourseIndex({ modules });
afterAll(() => embedder.close());

function talk({ courseIds = ['main'], locked = [], hidden = [] } = {}) {
  const listed = modules
    .filter(({ id }) => !hidden.includes(id))
    .map(({ id }) => ({ id, lockReason: locked.includes(id) ? 'access_required' : null }));
  const input = { course: { ...SAMPLE_COURSE, extras: {} }, place: null, learner: NEW_LEARNER };
  let thread = null;
  return async (question) => {
    const asked = { ...input, modules: listed, question };
    const access = { courseIds, taughtCourseIds: [] };
    const answer = await answerLocally(new QuestionContext(courseIndex, asked, access, thread));
    thread = answer.thread ?? thread;
    return answer;
  };
}

it('finds far more than words alone, and declines most of what is off-topic', async () => {
  const questions = parse(readFileSync(`${GARDEN}.tuning.yaml`, 'utf8'));
  async function measure(index, isCovered) {
    const asked = questions.filter((each) => each.modules.length > 0 === isCovered);
    let right = 0;
    for (const { question, modules: wanted } of asked) {
      const { citations, isGap } = await firstAnswer(index, question);
      if (isCovered ? citations.some(({ moduleId }) => wanted.includes(moduleId)) : isGap) right++;
    }
    return right / asked.length;
  }

  // These guard against a fall. They are no measure, since the questions were used for tuning.
  expect(await measure(courseIndex, true)).toBeGreaterThan(0.85);
  expect(await measure(byWords, true)).toBeLessThan(0.75);
  expect(await measure(courseIndex, false)).toBeGreaterThan(0.8);
});

it('leads with the sentences that answer, and a model is given them', async () => {
  const { message, groundingTexts, groundedLessons, citations } =
    await talk()('how much land do i need');
  expect(message).toMatch(/^> Beginners nearly always take on too much\. One person/);
  expect(citations[0].passage.from).toBe('Beginners nearly always take on too');
  expect(groundingTexts[0]).toMatch('One person working full time');
  expect(citations[0]).toMatchObject(groundedLessons[0]);
});

it('offers the nearest sections, and quotes none, when it is unsure', async () => {
  const answer = await talk()('can i live in a caravan on the land');
  expect(answer).toMatchObject({ source: 'none', isGap: true });
  expect(answer.message).toMatch(/^I am not sure[^>]*$/);
  expect(answer.citations[0].moduleId).toBe('choosing-land');
});

it.each([
  'and for a café?',
  'why?',
  'what about a very small plot?',
  'how often should I do that?',
])('keeps the subject for %j', async (question) => {
  const ask = talk();
  const first = await ask('how do I make compost');
  const second = await ask(question);
  expect(second.source).toBe('course');
  expect(second.citations[0].moduleId).toBe('soil-and-compost');
  expect(second.citations[0].passage).not.toEqual(first.citations[0].passage);
});

it.each([
  'what about slugs?',
  'What if slugs eat my lettuce?',
  'What about my tomatoes getting blight?',
])('takes up the new subject of %j, which is only worded as a follow-up', async (question) => {
  const ask = talk();
  await ask('how do I make compost');
  expect((await ask(question)).citations[0].moduleId).toBe('pests-and-diseases');
});

it.each(['What if my dog has fleas?', 'What is a 401k?', 'and for a café?'])(
  'counts %j as a gap, in the middle of a thread too',
  async (question) => {
    const ask = talk();
    await ask('how do I make compost');
    expect((await ask(question)).isGap).toBe(true);
  },
);

it('gives a model the last row of a long table', async () => {
  const rows = Array.from(
    { length: 70 },
    (_, number) => `| Variety ${number} | Sow it in early spring |`,
  );
  const content = ['| Crop | When |', '| --- | --- |', ...rows, '| Salsify | In May |'].join('\n');
  const sections = [{ id: 'a', title: 'Dates', content }];
  const index = await buildCourseIndex({ modules: [{ ...modules[0], sections }] });
  expect((await firstAnswer(index, 'salsify')).groundingTexts.join()).toMatch('In May');
});

it('names a locked module, and gives away no word of it', async () => {
  const answer = await talk({ locked: ['choosing-land'] })('how much land do i need');
  expect(answer.citations[0]).toEqual(expect.objectContaining({ locked: true }));
  expect(answer.citations[0].passage).toBeUndefined();
  expect(JSON.stringify(answer)).not.toMatch(/Beginners|quarter of an acre/);
});

describe('an answer that staff saved', () => {
  it('is given for the same question in other words, and not for another', async () => {
    expect((await talk()('are chickens allowed')).message).toMatch('behind a fence');
    expect((await talk()('how much land do i need')).message).not.toMatch('behind a fence');
  });

  it('is not given for a word that only its answer has', async () => {
    expect((await talk()('what is a hedge for?')).message).not.toMatch('staff have answered');
  });

  it('mends a question that the mentor misreads, and ends the last subject', async () => {
    const ask = talk();
    await ask('how do I make compost');
    expect((await ask('how long is the exam')).message).toMatch('An hour');
    expect((await ask('tell me more')).message).toMatch('Which subject');
  });

  it.each([
    [{ courseIds: [] }, 'Can I keep hens on the plot?'],
    [{ locked: ['weeds'] }, 'Is vinegar a weedkiller?'],
    [{ hidden: ['weeds'] }, 'Is vinegar a weedkiller?'],
  ])('is kept from a learner with %j', async (limits, question) => {
    expect((await talk()(question)).message).toMatch('staff have answered');
    expect(JSON.stringify(await talk(limits)(question))).not.toMatch(
      /behind a fence|only scorches leaves/,
    );
  });
});
