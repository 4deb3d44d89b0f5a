import { Module } from '@nestjs/common';
import { AnalyticsModule } from './analytics/analytics.module';
import { AssessmentModule } from './assessment/assessment.module';
import { BookmarkModule } from './bookmarks/bookmark.module';
import { CertificateModule } from './certificates/certificate.module';
import { CourseLearnerModule } from './course-learners/course-learner.module';
import { ExerciseModule } from './exercises/exercise.module';
import { GoalModule } from './goals/goal.module';
import { HistoryModule } from './history/history.module';
import { LeaderboardModule } from './leaderboard/leaderboard.module';
import { LearnerWorkModule } from './learner-work/learner-work.module';
import { LearningModule } from './learning/learning.module';
import { NoteModule } from './notes/note.module';
import { OutcomeModule } from './outcomes/outcome.module';
import { OutlineModule } from './outlines/outline.module';
import { PathModule } from './path/path.module';
import { QuickQuestionModule } from './quick-questions/quick-question.module';
import { QuizModule } from './quiz/quiz.module';
import { RecoveryModule } from './recovery/recovery.module';
import { ReviewModule } from './review/review.module';
import { RewardModule } from './rewards/reward.module';
import { StatsModule } from './stats/stats.module';
import { StreakModule } from './streak/streak.module';
import { StudyTimeModule } from './study-time/study-time.module';
import { TombstoneModule } from './tombstones/tombstone.module';
import { XpModule } from './xp/xp.module';

@Module({
  imports: [
    AnalyticsModule,
    AssessmentModule,
    BookmarkModule,
    CertificateModule,
    CourseLearnerModule,
    ExerciseModule,
    GoalModule,
    HistoryModule,
    LeaderboardModule,
    LearnerWorkModule,
    LearningModule,
    NoteModule,
    OutcomeModule,
    OutlineModule,
    PathModule,
    QuickQuestionModule,
    QuizModule,
    RecoveryModule,
    ReviewModule,
    RewardModule,
    StatsModule,
    StreakModule,
    StudyTimeModule,
    TombstoneModule,
    XpModule,
  ],
})
export class ProgressModule {}
