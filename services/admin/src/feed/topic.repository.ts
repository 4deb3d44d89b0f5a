import { Database, type Queries } from '@academy/platform';
import { Injectable } from '@nestjs/common';

/** After this, another replica may send the same batch. Each event's first copy is still in order. */
const LEASE = '5 seconds';

/** A restored academy starts with empty topics, even if one has the name of an earlier one. */
export const deleteTopicPositions = (db: Queries) => db.query('delete from admin.topics');

/** How far each Kafka topic has been given the feed. */
@Injectable()
export class TopicRepository {
  constructor(private readonly db: Database) {}

  async findPosition(name: string): Promise<number> {
    const [topic] = await this.db.query<{ sent_to: string }>(
      'select sent_to from admin.topics where name = $1',
      [name],
    );
    return Number(topic?.sent_to ?? 0);
  }

  /** Gives the topic's position, unless it has the whole feed or another replica holds it. */
  async takeLease(name: string, holder: string): Promise<string | undefined> {
    const [lease] = await this.db.query<{ sent_to: string }>(
      `insert into admin.topics as topic (name, holder, held_until)
       select $1, $2, now() + '${LEASE}'
       where (select max(position) from admin.feed) >
         coalesce((select sent_to from admin.topics where name = $1), 0)
       on conflict (name) do update set holder = $2, held_until = excluded.held_until
       where topic.holder is null or topic.holder = $2 or topic.held_until < now()
       returning sent_to`,
      [name, holder],
    );
    return lease?.sent_to;
  }

  /** Ends the lease too. It does nothing if the position has changed meanwhile. */
  async advance(name: string, from: string, to: number): Promise<void> {
    await this.db.query(
      'update admin.topics set sent_to = $3, holder = null where name = $1 and sent_to = $2',
      [name, from, to],
    );
  }

  async delete(name: string): Promise<void> {
    await this.db.query('delete from admin.topics where name = $1', [name]);
  }
}
