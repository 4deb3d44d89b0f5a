import type { ModuleInput } from '@academy/contracts';
import { Client } from '@academy/testing/client';
import { sampleSection } from '@academy/testing/sample-module';

export const MODULES = 15;
export const SECTIONS = 6;

export function at<Item>(items: Item[], index: number): Item {
  const item = items[index];
  if (item === undefined) throw new Error(`The benchmark prepared only ${items.length} of these`);
  return item;
}

/** Publishes modules with lessons of the usual length, and gives their ids. */
export async function createModules(
  admin: Client,
  count: number,
  details: ModuleInput = {},
): Promise<string[]> {
  const sections = Array.from({ length: SECTIONS }, (_, index) => ({
    ...sampleSection(`section-${index}`),
    content: 'About five hundred words of lesson text. '.repeat(72),
  }));
  const quiz = { questions: [{ question: 'Ready?', options: ['Yes', 'No'], correctAnswer: 0 }] };

  const moduleIds: string[] = [];
  while (moduleIds.length < count)
    moduleIds.push((await admin.createModule({ ...details, content: { sections }, quiz })).id);
  return moduleIds;
}

/** Its modules are free. */
export const createCourse = async (url: string) => createModules(await Client.admin(url), MODULES);

/** Someone new, who completes one more section at each call of `study`. */
async function createLearner(url: string, moduleIds: string[]) {
  const client = await Client.learner(url);
  let done = 0;
  function study() {
    const step = done++;
    return client.complete(
      at(moduleIds, Math.floor(step / SECTIONS)),
      `section-${step % SECTIONS}`,
    );
  }
  return { client, study };
}

export async function createLearners(url: string, count: number) {
  const moduleIds = await createCourse(url);
  const students = [];
  while (students.length < count) students.push(await createLearner(url, moduleIds));
  return students;
}
