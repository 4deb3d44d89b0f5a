import type { ChatAnswer, Course, Module, ModelStatus, ModuleSummary } from '@academy/contracts';
import { sharedModelSettings } from '@academy/mentor';
import { readBody, Client } from '@academy/testing/client';
import { setTimeout as sleep } from 'node:timers/promises';
import { at } from './course';
import { readMetric, RESIDENT, type Environment } from './environment';
import { EVALUATION_FOLDER, loadQuestions } from './mentor-questions';
import { median, percentile, rounded, timed } from './statistics';

const QUESTIONS = 400;
const MANY_MODULES = 2000;
const TARGET_MS = 150;

async function waitForVectors({ settle }: Environment, admin: Client): Promise<void> {
  await settle();
  for (;;) {
    const { embeddings } = await admin.read<ModelStatus>('/api/admin/mentor/model');
    if (embeddings.failure) throw new Error(embeddings.failure.reason);
    if (embeddings.state === 'ready' && embeddings.waitingCourses === 0) return;
    await sleep(1000);
  }
}

/** One course, with the shipped lessons over and over. They have no keywords, as in most courses. */
async function createLongCourse(admin: Client): Promise<string> {
  const outlines = await admin.read<ModuleSummary[]>('/api/modules');
  const shipped = await Promise.all(
    outlines.map(({ id }) => admin.read<Module>(`/api/admin/modules/${id}`)),
  );
  const { id: courseId } = await readBody<Course>(
    admin.post('/api/admin/courses', { title: 'A long course' }),
  );
  for (let number = 0; number < MANY_MODULES; number++) {
    const module = at(shipped, number % shipped.length);
    const sections = module.content.sections.map(({ title, content }) => ({ title, content }));
    const title = `${module.title} ${number}`;
    await admin.createModule({
      courseId,
      title,
      content: { sections },
      preview: false,
      quiz: null,
    });
  }
  return courseId;
}

/**
 * Buyers ask the evaluation's questions, so many at a time. Each question is followed by a write
 * to the floor, for a sense of the machine's speed.
 */
async function measure(environment: Environment, atOnce: number, courseId?: string) {
  const admin = await Client.admin(environment.url);
  const floor = new Client(environment.floorUrl);
  const waiting = loadQuestions(`${EVALUATION_FOLDER}/shipped.tuning.yaml`).slice(0, QUESTIONS);
  const times = { mentor: [] as number[], floor: [] as number[] };

  async function learner(index: number) {
    const client = await Client.learner(environment.url);
    await readBody(admin.put(`/api/admin/users/${client.user.id}/access`, { courseId }));
    const ask = async (message: string) => {
      const { citations } = await readBody<ChatAnswer>(
        client.post('/api/ai-mentor/chat', { message, courseId }),
      );
      if (citations.some(({ locked }) => locked)) throw new Error('A buyer met a lock');
    };
    // The first question after a start builds the index.
    await ask('customers keep leaving');

    for (let next = waiting.pop(); next; next = waiting.pop()) {
      const { question } = next;
      const write = {
        learner: 100_000 * atOnce + index,
        module: courseId ? 1 : 0,
        section: waiting.length,
      };
      times.mentor.push(await timed(() => ask(question)));
      times.floor.push(await timed(() => readBody(floor.post('/progress', write))));
    }
  }
  await Promise.all(Array.from({ length: atOnce }, (_, index) => learner(index)));

  const p95 = percentile(times.mentor, 0.95);
  const floorP95 = percentile(times.floor, 0.95);
  return {
    measure: `${courseId ? `${MANY_MODULES} modules` : 'Shipped course'}, ${atOnce} at once`,
    'median ms': rounded(median(times.mentor), 1),
    'p95 ms': rounded(p95, 1),
    'floor p95 ms': rounded(floorP95, 1),
    ratio: rounded(p95 / floorP95, 1),
    'target ms': TARGET_MS,
    'resident MB': Math.round((await readMetric(environment.processes, RESIDENT)) / 2 ** 20),
  };
}

/** In an academy of its own, since the other measures run without the embedding model. */
export async function mentorLatency(
  _: Environment,
  startAnotherEnvironment: (settings: object) => Promise<Environment>,
) {
  const environment = await startAnotherEnvironment(await sharedModelSettings());
  const admin = await Client.admin(environment.url);
  await waitForVectors(environment, admin);
  const rows = [await measure(environment, 1), await measure(environment, 4)];

  const courseId = await createLongCourse(admin);
  await waitForVectors(environment, admin);
  return [...rows, await measure(environment, 1, courseId)];
}
