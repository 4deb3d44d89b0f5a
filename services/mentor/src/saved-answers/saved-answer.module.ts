import { Module } from '@nestjs/common';
import { SavedAnswerRepository } from './saved-answer.repository';

@Module({
  providers: [SavedAnswerRepository],
  exports: [SavedAnswerRepository],
})
export class SavedAnswerModule {}
