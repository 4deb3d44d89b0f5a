import { createEventLog, type Service } from '@academy/event-sourcing';
import { createJobs } from '@academy/platform';
import { LearningController } from './learning/learning.controller';
import { moduleProgress } from './learning/learning.projection';
import { Learnings } from './learning/learnings';
import { ModuleEditReaction } from './learning/module-edit.reaction';
import { createProgress } from './migrations/1798156800004-create-progress';
import { outlineCopies } from './outlines/outline.projection';
import { Outlines } from './outlines/outlines';
import { QuizAttemptController } from './quiz/quiz-attempt.controller';
import { attempts } from './quiz/quiz-attempt.projection';
import { QuizAttempts } from './quiz/quiz-attempts';
import { StatsController } from './stats/stats.controller';
import { streakDays } from './streak/streak.projection';
import { StreakReaction } from './streak/streak.reaction';
import { StudyTimeController } from './study-time/study-time.controller';
import { dailyTime } from './study-time/study-time.projection';
import { StudyTimes } from './study-time/study-times';

export const progress: Service = {
  name: 'progress',
  migrations: [createEventLog, createJobs, createProgress],
  entities: [],
  controllers: [LearningController, QuizAttemptController, StudyTimeController, StatsController],
  providers: [Outlines, Learnings, QuizAttempts, StudyTimes],
  projections: [outlineCopies, moduleProgress, attempts, dailyTime, streakDays],
  reactions: [StreakReaction, ModuleEditReaction],
};
