import { createEventLog, createJournal, type Service } from '@academy/event-sourcing';
import {
  createIdempotencyKeys,
  createJobs,
  indexJobOrder,
  keepFailedJobs,
} from '@academy/platform';
import { AnalyticsController } from './analytics/analytics.controller';
import { AssessmentController } from './assessment/assessment.controller';
import { sittingRows } from './assessment/assessment.projection';
import { BookmarkController } from './bookmarks/bookmark.controller';
import { BookmarkRepository } from './bookmarks/bookmark.repository';
import { certificateRows } from './certificates/certificate.projection';
import { revocationRows } from './certificates/revocation.projection';
import { Certificates } from './certificates/certificate.service';
import { CertificatesController } from './certificates/certificate.controller';
import { CompletionReaction } from './certificates/course-completion.reaction';
import { CourseCompletionRepository } from './certificates/course-completion.repository';
import { deletedModules } from './certificates/deleted-module.projection';
import { Signer } from './certificates/badge-signing.service';
import { ErasureReaction, tombstones } from './erased-learners/erased-learner.projection';
import { PersonalDataController } from './history/history.exporter';
import { LeaderboardController } from './leaderboard/leaderboard.controller';
import { LearningController } from './learning/learning.controller';
import { moduleProgress } from './learning/learning.projection';
import { Learnings } from './learning/learning.service';
import { ModuleEditReaction } from './learning/module-edit.reaction';
import { createProgress } from './migrations/1798156800004-create-progress';
import { versionProjections } from './migrations/1798800000000-version-projections';
import { addRewardsReviewAndOutcomes } from './migrations/1798185600004-add-rewards-review-and-outcomes';
import { addPursuitDefinitions } from './migrations/1798185600020-add-pursuit-definitions';
import { addScoreCounts } from './migrations/1798185600040-add-score-counts';
import { addStudySpans } from './migrations/1798600000080-add-study-spans';
import { addBookmarks } from './migrations/1798600000081-add-bookmarks';
import { addStreakGraces } from './migrations/1798600000071-add-streak-graces';
import { addDeletedModules } from './migrations/1798600000073-add-deleted-modules';
import { addRevocations } from './migrations/1798700000040-add-revocations';
import { journalProgress } from './migrations/1798600000013-journal-progress';
import { ProgressRecovery } from './recovery/progress.recovery';
import { Outcomes } from './outcomes/outcome.service';
import { OutcomesController } from './outcomes/outcome.controller';
import { outlineCopies } from './outlines/outline.projection';
import { Outlines } from './outlines/outline.service';
import { PathController } from './path/path.controller';
import { ChallengesController } from './goals/challenge.controller';
import { definitionRows } from './goals/goal-definition.projection';
import { Definitions } from './goals/goal-definition.service';
import { DefinitionsController } from './goals/goal-definition.controller';
import { pursuitRows } from './goals/started-goal.projection';
import { Pursuits } from './goals/goal.service';
import { QuestsController } from './goals/quest.controller';
import { QuizAttemptController } from './quiz/quiz-attempt.controller';
import { attempts } from './quiz/quiz-attempt.projection';
import { QuizAttempts } from './quiz/quiz-attempt.service';
import { cardRows } from './review/card.projection';
import { ReviewController } from './review/review.controller';
import { ReviewReaction } from './review/card-scheduling.reaction';
import { ReviewService } from './review/review.service';
import { Ledger } from './xp/xp.repository';
import { ledgerRows } from './xp/xp.projection';
import { RewardReaction } from './rewards/reward.reaction';
import { RewardsController } from './xp/xp.controller';
import { StatsController } from './stats/stats.controller';
import { streakDays } from './streak/streak.projection';
import { StreakReaction } from './streak/streak.reaction';
import { studySpans } from './study-time/study-span.projection';
import { StudyTimeController } from './study-time/study-time.controller';
import { dailyTime } from './study-time/study-time.projection';
import { StudyTimeRepository } from './study-time/study-time.repository';
import { StudyTimes } from './study-time/study-time.service';

export const progress: Service = {
  name: 'progress',
  migrations: [
    createEventLog,
    createJobs,
    keepFailedJobs,
    createProgress,
    addRewardsReviewAndOutcomes,
    addPursuitDefinitions,
    addScoreCounts,
    createIdempotencyKeys,
    addStudySpans,
    addBookmarks,
    addStreakGraces,
    addDeletedModules,
    addRevocations,
    createJournal,
    journalProgress,
    indexJobOrder,
    versionProjections,
  ],
  controllers: [
    LearningController,
    QuizAttemptController,
    StudyTimeController,
    BookmarkController,
    StatsController,
    RewardsController,
    QuestsController,
    ChallengesController,
    DefinitionsController,
    LeaderboardController,
    AssessmentController,
    PathController,
    ReviewController,
    AnalyticsController,
    OutcomesController,
    CertificatesController,
    PersonalDataController,
  ],
  providers: [
    Outlines,
    Learnings,
    QuizAttempts,
    ReviewService,
    StudyTimes,
    StudyTimeRepository,
    BookmarkRepository,
    Ledger,
    Pursuits,
    Definitions,
    Outcomes,
    Certificates,
    CourseCompletionRepository,
    Signer,
    ProgressRecovery,
  ],
  projections: [
    outlineCopies,
    moduleProgress,
    attempts,
    dailyTime,
    studySpans,
    streakDays,
    ledgerRows,
    pursuitRows,
    definitionRows,
    sittingRows,
    cardRows,
    certificateRows,
    revocationRows,
    deletedModules,
    tombstones,
  ],
  reactions: [
    StreakReaction,
    ModuleEditReaction,
    RewardReaction,
    ReviewReaction,
    CompletionReaction,
    ErasureReaction,
  ],
  recovery: ProgressRecovery,
};
