import { idsIn, tally, type Recovery, type Restore } from '@academy/event-sourcing';
import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';

@Injectable()
export class MentorRecovery implements Recovery {
  constructor(private readonly db: Database) {}

  async recover({ entries }: Restore): Promise<string[]> {
    await this.db.query('delete from mentor.gaps where id = any($1)', [
      idsIn(entries, 'gap-deleted', 'id'),
    ]);
    const turns = await this.db.query('delete from mentor.turns where id = any($1) returning id', [
      idsIn(entries, 'turn-deleted', 'id'),
    ]);
    return tally('Questions to the mentor deleted again', turns.length);
  }
}
