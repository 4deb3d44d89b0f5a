import type { CardEvent } from '@academy/contracts';
import type { Projection } from '@academy/event-sourcing';
import type { Database } from '@academy/platform';
import type { StoredCard } from './round-selection';

const save = ({ type, data }: CardEvent, db: Database) =>
  db.query(
    `insert into progress.cards values ($1, $2, $3, $4)
     on conflict (learner_id, module_id, question_id) do update set card = $4`,
    [
      ...[data.learnerId, data.moduleId, data.questionId],
      { ...data, reviewed: type === 'academy.progress.card-reviewed.v1' },
    ],
  );

export const cardRows: Projection = {
  name: 'cards',
  version: 1,
  tables: ['progress.cards'],
  on: { 'academy.progress.card-scheduled.v1': save, 'academy.progress.card-reviewed.v1': save },
};

export async function cardsOf(db: Database, learnerId: string): Promise<StoredCard[]> {
  const rows = await db.query<{ card: StoredCard }>(
    'select card from progress.cards where learner_id = $1 order by module_id, question_id',
    [learnerId],
  );
  return rows.map(({ card }) => card);
}
