import type { ChatAnswer } from '@academy/contracts';
import { readBody, Client } from '@academy/testing/client';
import { median, percentile, rounded, timed } from './statistics';
import { EVALUATION_FOLDER, loadQuestions } from './mentor-questions';

const ROUNDS = 3;
const TARGET_MS = 100;

/**
 * Buyers who are part of the way through the course ask the evaluation's questions, so many at a
 * time. Each question is followed by a write to the floor, for a sense of the machine's speed.
 */
export async function mentorLatency(academyUrl: string, floorUrl: string, atOnce: number) {
  const admin = await Client.admin(academyUrl);
  const floor = new Client(floorUrl);
  const questions = loadQuestions(`${EVALUATION_FOLDER}/shipped.tuning.yaml`);
  const waiting = Array.from({ length: ROUNDS }, () => questions).flat();
  const times = { mentor: [] as number[], floor: [] as number[] };

  async function learner(index: number) {
    const client = await Client.learner(academyUrl);
    await readBody(admin.put(`/api/admin/users/${client.user.id}/access`));
    await client.complete('how-ai-works', 'fluent-and-wrong');
    const ask = async (message: string) => {
      const { citations, source } = await readBody<ChatAnswer>(
        client.post('/api/ai-mentor/chat', { message }),
      );
      if (source === 'course' && citations.some(({ locked }) => locked))
        throw new Error('A buyer met a lock');
    };
    // The first question after a start builds the index.
    await ask('customers keep leaving');

    for (let next = waiting.pop(); next; next = waiting.pop()) {
      const { question } = next;
      const write = { learner: 100_000 * atOnce + index, module: 0, section: waiting.length };
      times.mentor.push(await timed(() => ask(question)));
      times.floor.push(await timed(() => readBody(floor.post('/progress', write))));
    }
  }
  await Promise.all(Array.from({ length: atOnce }, (_, index) => learner(index)));

  const p95 = percentile(times.mentor, 0.95);
  const floorP95 = percentile(times.floor, 0.95);
  return {
    measure: `Mentor, ${atOnce} at once`,
    'median ms': rounded(median(times.mentor), 1),
    'p95 ms': rounded(p95, 1),
    'floor p95 ms': rounded(floorP95, 1),
    ratio: rounded(p95 / floorP95, 1),
    'target ms': TARGET_MS,
  };
}
