import type { Database } from '@academy/platform';

/**
 * The id of the learner's first event. It is random and never shown to them, so they cannot work
 * out the written order from it, and it is the same on every replica and after a rebuild.
 */
export async function shuffleSeedOf(db: Database, learnerId: string): Promise<string> {
  const [first] = await db.query<{ id: string }>(
    'select id from progress.events where key = $1 order by position limit 1',
    [learnerId],
  );
  if (!first) throw new Error('A learner with review cards has no events');
  return first.id;
}
