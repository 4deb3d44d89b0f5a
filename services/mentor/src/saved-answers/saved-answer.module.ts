import { Module } from '@nestjs/common';
import { GapModule } from '../gaps/gap.module';
import { SavedAnswerCleanupReaction } from './saved-answer-cleanup.reaction';
import { SavedAnswerController } from './saved-answer.controller';
import { SavedAnswerRepository } from './saved-answer.repository';
import { SavedAnswerService } from './saved-answer.service';

@Module({
  imports: [GapModule],
  controllers: [SavedAnswerController],
  providers: [SavedAnswerCleanupReaction, SavedAnswerRepository, SavedAnswerService],
  exports: [SavedAnswerRepository],
})
export class SavedAnswerModule {}
