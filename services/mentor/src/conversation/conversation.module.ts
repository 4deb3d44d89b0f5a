import { Module } from '@nestjs/common';
import { CourseModule } from '../course/course.module';
import { GapModule } from '../gaps/gap.module';
import { ModelModule } from '../model/model.module';
import { PrivacyModule } from '../privacy/privacy.module';
import { UsageModule } from '../usage/usage.module';
import { AskService } from './ask.service';
import { ConversationController } from './conversation.controller';
import { ConversationEraser } from './conversation.eraser';
import { ConversationExporter } from './conversation.exporter';
import { ConversationService } from './conversation.service';
import { TurnRepository } from './turn.repository';

@Module({
  imports: [CourseModule, GapModule, ModelModule, PrivacyModule, UsageModule],
  controllers: [ConversationController],
  providers: [
    AskService,
    ConversationEraser,
    ConversationExporter,
    ConversationService,
    TurnRepository,
  ],
  exports: [TurnRepository],
})
export class ConversationModule {}
