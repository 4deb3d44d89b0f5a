import type { Course, ModuleSummary, SearchResults } from '@academy/contracts';
import { Client, readBody } from '@academy/testing/client';
import { at, createModules } from './course';
import type { Environment } from './environment';
import { compareInTurns, type Calls } from './take-turns';

const COURSES = 100;
const MODULES = 20;
const DASHBOARD = [
  'site',
  'modules',
  'my-courses',
  'progress',
  'stats',
  'user-level',
  'weekly-quests',
  'learning-path',
];
const QUERIES = ['churn', 'lesson text', 'customer support', 'forcast', 'prompt'];

/** Fills an academy with this many courses, and gives the calls to time on it. */
async function fill({ url, settle }: Environment, courseCount: number): Promise<Calls> {
  const admin = await Client.admin(url);
  const shipped = await admin.read<ModuleSummary[]>('/api/modules');
  await createModules(admin, MODULES - shipped.length, { preview: false });

  for (let number = 2; number <= courseCount; number++) {
    const course = { title: `Course ${number}`, description: 'What it is for. '.repeat(10) };
    const { id } = await readBody<Course>(
      admin.post('/api/admin/courses', { ...course, price: 49 }),
    );
    await createModules(admin, MODULES, { courseId: id, preview: false });
  }

  const learner = await Client.learner(url);
  await readBody(admin.put(`/api/admin/users/${learner.user.id}/access`));
  for (const { id, content } of shipped.slice(0, 5)) {
    await learner.complete(id, ...content.sections.map((section) => section.id));
  }
  await settle();

  const visitor = new Client(url);
  const readAll = (client: Client, paths: string[]) =>
    Promise.all(paths.map((path) => client.read(`/api/${path}`)));
  const listed = await visitor.read<unknown[]>('/api/courses');
  if (listed.length !== courseCount) throw new Error(`${listed.length} courses are listed`);

  return {
    Dashboard: () => readAll(learner, DASHBOARD),
    Lesson: (turn) => {
      const { id } = at(shipped, turn % shipped.length);
      return readAll(learner, [`modules/${id}`, `modules/${id}/bookmark`, 'modules', 'progress']);
    },
    Catalogue: () => readAll(visitor, ['site', 'courses?limit=12', 'products']),
    'Every course in one answer': () => visitor.read('/api/courses'),
    Search: async (turn) => {
      const q = at(QUERIES, turn % QUERIES.length);
      const { lessons } = await learner.read<SearchResults>(`/api/search?q=${q}`);
      if (lessons.length === 0) throw new Error(`A search for ${q} found nothing`);
    },
  };
}

/** An academy with one course and one with a hundred take turns at each call. */
export async function manyCourses(
  environment: Environment,
  startAnotherEnvironment: () => Promise<Environment>,
) {
  const small = await fill(environment, 1);
  const large = await fill(await startAnotherEnvironment(), COURSES);
  return compareInTurns({ '1 course': small, [`${COURSES} courses`]: large });
}
