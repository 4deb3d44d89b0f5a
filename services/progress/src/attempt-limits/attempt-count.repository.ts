import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';

interface CountKey {
  learnerId: string;
  moduleId: string;
}

export interface StoredCount {
  used: number;
  /** How many staff have allowed in all, or 0. */
  allowed: number;
}

@Injectable()
export class AttemptCountRepository {
  constructor(private readonly db: Database) {}

  async find({ learnerId, moduleId }: CountKey): Promise<StoredCount> {
    const [row] = await this.db.query<StoredCount>(
      'select used, allowed from progress.attempt_counts where learner_id = $1 and module_id = $2',
      [learnerId, moduleId],
    );
    return row ?? { used: 0, allowed: 0 };
  }

  async addAttempt({ learnerId, moduleId }: CountKey): Promise<void> {
    await this.db.query(
      `insert into progress.attempt_counts as known (learner_id, module_id, used) values ($1, $2, 1)
       on conflict (learner_id, module_id) do update set used = known.used + 1`,
      [learnerId, moduleId],
    );
  }

  async saveAllowed({ learnerId, moduleId }: CountKey, allowed: number): Promise<void> {
    await this.db.query(
      `insert into progress.attempt_counts (learner_id, module_id, allowed) values ($1, $2, $3)
       on conflict (learner_id, module_id) do update set allowed = excluded.allowed`,
      [learnerId, moduleId, allowed],
    );
  }
}
