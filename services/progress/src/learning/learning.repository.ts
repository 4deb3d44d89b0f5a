import type { ModuleProgress, Requirements } from '@academy/contracts';
import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';

export interface ProgressChange {
  learnerId: string;
  moduleId: string;
  time: string;
  /** Only then does `time` become the row's `updatedAt`, unless the row is new. */
  isWorkOnModule: boolean;
}

/** What one event adds to a learner's progress. */
export interface ProgressGain {
  sectionIds?: string[];
  exerciseIds?: string[];
  videoWatched?: boolean;
  quizScore?: number;
  quizPassed?: boolean;
  completion?: { day: string; at: string };
  seconds?: number;
}

export const PROGRESS_COLUMNS = `
  module_id as "moduleId", section_ids as "sectionIds", exercise_ids as "exerciseIds",
  video_watched as "videoWatched",
  quiz_score as "quizScore", quiz_passed as "quizPassed", completed,
  seconds_studied as "secondsStudied",
  to_char(updated_at at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"') as "updatedAt"`;

/** In prepared SQL, since nearly every page reads this table and every save writes to it. */
@Injectable()
export class LearningRepository {
  constructor(private readonly db: Database) {}

  async find(learnerId: string, moduleId: string): Promise<ModuleProgress | undefined> {
    const [progress] = await this.db.query<ModuleProgress>(
      `select ${PROGRESS_COLUMNS} from progress.module_progress
       where learner_id = $1 and module_id = $2`,
      [learnerId, moduleId],
    );
    return progress;
  }

  listByLearner(learnerId: string): Promise<ModuleProgress[]> {
    return this.db.query<ModuleProgress>(
      `select ${PROGRESS_COLUMNS} from progress.module_progress where learner_id = $1`,
      [learnerId],
    );
  }

  listInModules(learnerId: string, moduleIds: string[]): Promise<ModuleProgress[]> {
    return this.db.query<ModuleProgress>(
      `select ${PROGRESS_COLUMNS} from progress.module_progress
       where learner_id = $1 and module_id = any($2)`,
      [learnerId, moduleIds],
    );
  }

  /** The ids of those who have done all that the module asks for, and have not completed it. */
  async listLearnersReadyToComplete(
    module: Requirements & { moduleId: string },
  ): Promise<string[]> {
    const rows = await this.db.query<{ learnerId: string }>(
      `select learner_id as "learnerId" from progress.module_progress
       where module_id = $1 and not completed and section_ids ?& $2
         and (video_watched or not $3) and (quiz_passed or not $4) and exercise_ids ?& $5`,
      [
        module.moduleId,
        module.sectionIds,
        module.hasVideo,
        module.hasQuiz,
        module.requiredExerciseIds,
      ],
    );
    return rows.map(({ learnerId }) => learnerId);
  }

  /** Creates the row, or adds to it. Each column only ever grows. */
  async add(change: ProgressChange, gain: ProgressGain): Promise<void> {
    await this.db.query(
      `insert into progress.module_progress as old (
         learner_id, module_id, section_ids, video_watched, quiz_score, quiz_passed,
         completed, completed_day, completed_at, seconds_studied, updated_at, exercise_ids
       )
       values ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $13)
       on conflict (learner_id, module_id) do update set
         section_ids = old.section_ids || excluded.section_ids,
         exercise_ids = old.exercise_ids || excluded.exercise_ids,
         video_watched = old.video_watched or excluded.video_watched,
         quiz_score = greatest(old.quiz_score, excluded.quiz_score),
         quiz_passed = old.quiz_passed or excluded.quiz_passed,
         completed = old.completed or excluded.completed,
         completed_day = coalesce(old.completed_day, excluded.completed_day),
         completed_at = coalesce(old.completed_at, excluded.completed_at),
         seconds_studied = old.seconds_studied + excluded.seconds_studied,
         updated_at = case when $12 then excluded.updated_at else old.updated_at end`,
      [
        change.learnerId,
        change.moduleId,
        JSON.stringify(gain.sectionIds ?? []),
        gain.videoWatched ?? false,
        gain.quizScore ?? null,
        gain.quizPassed ?? false,
        gain.completion !== undefined,
        gain.completion?.day ?? null,
        gain.completion?.at ?? null,
        gain.seconds ?? 0,
        change.time,
        change.isWorkOnModule,
        JSON.stringify(gain.exerciseIds ?? []),
      ],
    );
  }
}
