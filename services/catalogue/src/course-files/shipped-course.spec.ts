import { existsSync } from 'node:fs';
import { readCourse } from './read-course';

const shipped = 'services/catalogue/content';
const {
  content: course,
  modules,
  resources,
  files,
} = await readCourse({ course: shipped, shipped });

const all = (kind) => resources.filter((each) => each.kind === kind).map(({ value }) => value);
const distinct = (items, pick) => [...new Set(items.flatMap(pick))].sort();
/** Table rules, list marks and signs are not words. */
const wordsIn = (text) => text.split(/\s+/).filter((word) => /[\p{L}\p{N}]/u.test(word)).length;

const FIGURE = /^!\[(.*)\]\(\S+\/(\w+) "(.+)"\)$/gm;

describe('the modules', () => {
  it('are sixteen, of which the first alone is free', () => {
    expect(modules.map(({ moduleNumber }) => moduleNumber)).toEqual(
      Array.from({ length: 16 }, (_, index) => index + 1),
    );
    expect(modules.filter(({ preview }) => preview)).toEqual([modules[0]]);
  });

  it('cover every category, difficulty, goal and skill', () => {
    expect(distinct(modules, ({ category }) => category)).toEqual([
      'AI Implementation',
      'Analytics & ROI',
      'Customer Acquisition',
      'UI Optimization',
    ]);
    expect(distinct(modules, ({ difficulty }) => difficulty)).toHaveLength(3);
    expect(distinct(modules, ({ goals }) => goals)).toEqual(distinct(course.goals, ({ id }) => id));
    expect(distinct(modules, ({ skills }) => skills)).toEqual(
      distinct(course.skills, ({ id }) => id),
    );
    expect(distinct(modules, ({ imageUrl }) => imageUrl)).toHaveLength(16);
  });

  it.each(modules)('$id is finished', ({ objectives, imageUrl, goals, skills, content, quiz }) => {
    const lengths = content.sections.map((section) => wordsIn(section.content.replace(FIGURE, '')));

    expect(objectives.length).toBeGreaterThanOrEqual(3);
    expect(existsSync(`frontend/public${imageUrl}`)).toBe(true);
    expect(Math.min(goals.length, skills.length)).toBeGreaterThan(0);
    expect([4, 5, 6]).toContain(lengths.length);
    expect(lengths.filter((words) => words < 350 || words > 700)).toEqual([]);
    expect(quiz.questions.length).toBeGreaterThanOrEqual(6);
    expect(quiz.questions.filter((each) => !each.explanation || !each.sectionId)).toEqual([]);
  });

  it.each(modules)(
    '$id has optional exercises, and figures for both themes',
    async ({ id, content }) => {
      const exercises = content.sections.flatMap(({ exercise }) => exercise ?? []);
      expect(exercises.length).toBeGreaterThanOrEqual(2);
      for (const { rubric, example, estimatedMinutes, required, review, fields } of exercises) {
        expect({ required, review }).toEqual({ required: false, review: 'self' });
        expect(rubric.length).toBeGreaterThanOrEqual(3);
        expect(example).toMatch(/\d/);
        expect(Math.abs(estimatedMinutes - 10)).toBeLessThanOrEqual(5);
        for (const { moduleId = id, sectionId, fieldId } of fields.flatMap(
          ({ buildsOn }) => buildsOn ?? [],
        )) {
          const { sections } = modules.find((each) => each.id === moduleId).content;
          const { exercise } = sections.find((each) => each.id === sectionId);
          expect(exercise.fields.map((field) => field.id)).toContain(fieldId);
        }
      }

      const figures = content.sections.flatMap((section) => [...section.content.matchAll(FIGURE)]);
      expect(figures.length).toBeGreaterThanOrEqual(2);
      for (const [, alternative, fileId] of figures) {
        const svg = String(await files.find((file) => file.id === fileId).read());
        expect(wordsIn(alternative)).toBeGreaterThan(10);
        expect(svg).toMatch(/viewBox="0 0 360 \d+"[^]*prefers-color-scheme: dark/);
      }
    },
  );

  it('include one with a captioned video of under 2 MB', async () => {
    const { videoUrl, captionsUrl } = modules.find((module) => module.videoUrl);
    const [video, captions] = [videoUrl, captionsUrl].map((url) =>
      files.find(({ id }) => url.endsWith(id)),
    );
    expect(video.size).toBeLessThan(2_000_000);
    expect(String(await captions.read())).toMatch(/^WEBVTT/);
  });

  it('link only to what is there', () => {
    const pages = [
      '/tools',
      '/templates',
      '/case-studies',
      ...all('tool').map(({ url }) => url),
      ...modules.map(({ id }) => `/module/${id}`),
    ];
    const texts = [...modules.flatMap(({ content }) => content.sections), ...all('case-study')];
    const links = distinct(
      texts,
      ({ content }) => content.replace(FIGURE, '').match(/(?<=\]\()\/[^)?#]*/g) ?? [],
    );

    expect(links.length).toBeGreaterThan(0);
    expect(links.filter((link) => !pages.includes(link))).toEqual([]);
  });
});

it('offers 8 goals, 12 challenges, 12 interests and 12 tools in onboarding', () => {
  const { biggestChallenges, specificInterests, currentTools } = course.onboarding;
  const lists = [course.goals, biggestChallenges, specificInterests, currentTools];
  expect(lists.map(({ length }) => length)).toEqual([8, 12, 12, 12]);
});

describe('the quizzes', () => {
  const score = ({ questions }, isRight) => questions.filter(isRight).length / questions.length;
  const quizzes = modules.map(({ quiz }) => quiz);
  const wholeCourse = { questions: quizzes.flatMap(({ questions }) => questions) };

  const atPosition = (index) => (question) => question.correctAnswer === index;
  const ofLength =
    (extreme) =>
    ({ options, correctAnswer }) =>
      options[correctAnswer].length === extreme(...options.map(({ length }) => length));

  it.each([
    ...[0, 1, 2, 3].map((index) => [`option ${index}`, atPosition(index)]),
    ['the longest option', ofLength(Math.max)],
    ['the shortest option', ofLength(Math.min)],
  ])('cannot be passed by always choosing %s', (_, isRight) => {
    expect(score(wholeCourse, isRight)).toBeLessThan(0.35);
    expect(quizzes.filter((quiz) => 100 * score(quiz, isRight) >= quiz.passingScore)).toEqual([]);
  });
});

it("has fifty tools of other makers' over the eight categories, with no prices", () => {
  const external = all('tool').filter(({ url }) => url.startsWith('https://'));
  expect(distinct(external, ({ url }) => url).length).toBeGreaterThanOrEqual(50);
  expect(distinct(external, ({ category }) => category)).toHaveLength(8);
  expect(external.filter(({ description }) => /[$£€]/.test(description))).toEqual([]);
});

it('has eight templates or more, and six case studies that are marked as illustrative', () => {
  expect(all('template').length).toBeGreaterThanOrEqual(8);
  expect(all('case-study').map(({ illustrative }) => illustrative)).toEqual(Array(6).fill(true));
});

it('marks every site text as a sample', () => {
  expect(all('text').map(({ sample }) => sample)).toEqual(Array(8).fill(true));
});
