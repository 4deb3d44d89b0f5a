import { Module } from '@nestjs/common';
import { ConversationModule } from '../conversation/conversation.module';
import { StaffInboxService } from './staff-inbox.service';
import { StaffQuestionCleanupReaction } from './staff-question-cleanup.reaction';
import { StaffQuestionController } from './staff-question.controller';
import { StaffQuestionEraser } from './staff-question.eraser';
import { StaffQuestionExporter } from './staff-question.exporter';
import { StaffQuestionRepository } from './staff-question.repository';
import { StaffQuestionService } from './staff-question.service';

@Module({
  imports: [ConversationModule],
  controllers: [StaffQuestionController],
  providers: [
    StaffInboxService,
    StaffQuestionCleanupReaction,
    StaffQuestionEraser,
    StaffQuestionExporter,
    StaffQuestionRepository,
    StaffQuestionService,
  ],
  exports: [StaffQuestionRepository],
})
export class StaffQuestionModule {}
