import { Module } from '@nestjs/common';
import { AcademyModule } from './academy/academy.module';
import { ConversationModule } from './conversation/conversation.module';
import { CourseModule } from './course/course.module';
import { EmbeddingModelModule } from './embeddings/embedding-model.module';
import { ExchangeModule } from './exchanges/exchange.module';
import { GapModule } from './gaps/gap.module';
import { MentorRecovery } from './mentor.recovery';
import { ModelModule } from './model/model.module';
import { PracticeModule } from './practice/practice.module';
import { PrivacyModule } from './privacy/privacy.module';
import { RelatedLessonsModule } from './related/related-lessons.module';
import { SavedAnswerModule } from './saved-answers/saved-answer.module';
import { StaffQuestionModule } from './staff-questions/staff-question.module';
import { UsageModule } from './usage/usage.module';

@Module({
  imports: [
    AcademyModule,
    ConversationModule,
    CourseModule,
    EmbeddingModelModule,
    ExchangeModule,
    GapModule,
    ModelModule,
    PracticeModule,
    PrivacyModule,
    RelatedLessonsModule,
    SavedAnswerModule,
    StaffQuestionModule,
    UsageModule,
  ],
  providers: [MentorRecovery],
})
export class MentorModule {}
