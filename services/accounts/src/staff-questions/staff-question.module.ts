import { Module } from '@nestjs/common';
import { AccountModule } from '../account/account.module';
import { QuestionAnsweredReaction } from './question-answered.reaction';
import { QuestionSentReaction } from './question-sent.reaction';

@Module({
  imports: [AccountModule],
  providers: [QuestionAnsweredReaction, QuestionSentReaction],
})
export class StaffQuestionModule {}
