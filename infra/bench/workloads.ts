import { Client } from '@academy/testing/client';
import { at, MODULES, createCourse, SECTIONS } from './course';
import { CONNECTIONS, type Load } from './measure-load';

const JSON_BODY = { 'content-type': 'application/json' };

/** Which learner completes what in the nth write. Sixteen learners at a time go through the course. */
function nthWrite(n: number) {
  const step = Math.floor(n / CONNECTIONS);
  return {
    learner: Math.floor(step / (MODULES * SECTIONS)) * CONNECTIONS + (n % CONNECTIONS),
    module: Math.floor(step / SECTIONS) % MODULES,
    section: step % SECTIONS,
  };
}

function counter(): () => number {
  let count = 0;
  return () => count++;
}

/** Reads in turn, each of which must give the very answer that it gave before the round. */
async function reads(
  url: string,
  amount: number,
  requests: { path: string; cookie: string }[],
): Promise<Load> {
  const exchanges = await Promise.all(
    requests.map(async ({ path, cookie }) => {
      const expected = await (await fetch(url + path, { headers: { cookie } })).text();
      return {
        request: { path, headers: { cookie } },
        isRight: (body: string) => body === expected,
      };
    }),
  );
  const next = counter();
  return { url, amount, next: () => at(exchanges, next() % exchanges.length) };
}

export async function floorLoads(url: string, amounts: { reads: number; writes: number }) {
  const paths = Array.from({ length: CONNECTIONS }, (_, learner) => `/progress/${learner}`);
  const next = counter();

  const write: Load = {
    url,
    amount: amounts.writes,
    next() {
      const { learner, module, section } = nthWrite(next());
      const body = JSON.stringify({ learner: 1000 + learner, module, section });
      return {
        request: { method: 'POST', path: '/progress', headers: JSON_BODY, body },
        isRight: (answer) => answer === `{"section":${section}}`,
      };
    },
  };
  return {
    read: await reads(
      url,
      amounts.reads,
      paths.map((path) => ({ path, cookie: '' })),
    ),
    write,
  };
}

/** Makes a course of 15 modules, readers who are half-way through each, and writers who are new. */
export async function academyLoads(
  url: string,
  amounts: { reads: number; writes: number },
  rounds: number,
) {
  const moduleIds = await createCourse(url);

  const sixteenLearners = () =>
    Promise.all(Array.from({ length: CONNECTIONS }, () => Client.learner(url)));
  const readers = await sixteenLearners();
  for (const id of moduleIds) {
    await Promise.all(
      readers.map((reader) => reader.complete(id, 'section-0', 'section-1', 'section-2')),
    );
  }
  const writers: Client[] = [];
  const lastWriter = nthWrite((amounts.writes + CONNECTIONS) * rounds).learner;
  while (writers.length <= lastWriter) writers.push(...(await sixteenLearners()));

  const next = counter();
  const write: Load = {
    url,
    amount: amounts.writes,
    next() {
      const { learner, module, section } = nthWrite(next());
      const sectionId = `section-${section}`;
      const body = JSON.stringify({ moduleId: at(moduleIds, module), sectionIds: [sectionId] });
      const headers = { ...JSON_BODY, cookie: at(writers, learner).cookie };
      return {
        request: { method: 'POST', path: '/api/progress', headers, body },
        isRight: (answer) => answer.includes(`"${sectionId}"`),
      };
    },
  };
  const createReads = (getPath: (index: number) => string) =>
    reads(
      url,
      amounts.reads,
      readers.map(({ cookie }, index) => ({ path: getPath(index), cookie })),
    );

  return {
    progress: await createReads(() => '/api/progress'),
    module: await createReads((index) => `/api/modules/${at(moduleIds, index % MODULES)}`),
    write,
  };
}
