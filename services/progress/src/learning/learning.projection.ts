import type { Learning, StudyEventData } from '@academy/contracts';
import type { Projection } from '@academy/event-sourcing';
import type { Database } from '@academy/platform';

/** Adds what one event brings to the learner's row. Each column only ever grows. */
function add(
  db: Database,
  { data, time, actorid }: { data: StudyEventData; time: string; actorid?: string | null },
  gain: Partial<Learning> & { seconds?: number; inReview?: boolean },
) {
  const { sectionIds = [], videoWatched = false, quizScore = null } = gain;
  const { quizPassed = false, completed = false, seconds = 0 } = gain;

  return db.query(
    `insert into progress.module_progress as old values ($1, $2, $3, $4, $5, $6, $7, $8, $9)
     on conflict (learner_id, module_id) do update set
       section_ids = old.section_ids || excluded.section_ids,
       video_watched = old.video_watched or excluded.video_watched,
       quiz_score = greatest(old.quiz_score, excluded.quiz_score),
       quiz_passed = old.quiz_passed or excluded.quiz_passed,
       completed = old.completed or excluded.completed,
       seconds_studied = old.seconds_studied + excluded.seconds_studied,
       updated_at = case when $10 then excluded.updated_at else old.updated_at end`,
    [
      ...[data.learnerId, data.moduleId, JSON.stringify(sectionIds), videoWatched],
      ...[quizScore, quizPassed, completed, seconds, time],
      // What a job does, as after an edit, is not work on the module, and nor is the daily review.
      actorid === data.learnerId && !gain.inReview,
    ],
  );
}

export const moduleProgress: Projection = {
  name: 'module_progress',
  version: 1,
  tables: ['progress.module_progress'],
  on: {
    'academy.progress.section-completed.v1': (event, db) =>
      add(db, event, { sectionIds: [event.data.sectionId] }),
    'academy.progress.video-watched.v1': (event, db) => add(db, event, { videoWatched: true }),
    'academy.progress.quiz-score-raised.v1': (event, db) =>
      add(db, event, { quizScore: event.data.score }),
    'academy.progress.quiz-passed.v1': (event, db) => add(db, event, { quizPassed: true }),
    'academy.progress.module-completed.v1': (event, db) => add(db, event, { completed: true }),
    'academy.progress.time-studied.v1': (event, db) =>
      add(db, event, { seconds: event.data.seconds, inReview: event.data.inReview }),
  },
};
