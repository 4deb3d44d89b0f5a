import { Module } from '@nestjs/common';
import { ModelModule } from '../model/model.module';
import { PrivacyModule } from '../privacy/privacy.module';
import { UsageModule } from '../usage/usage.module';
import { FeedbackEraser } from './feedback.eraser';
import { FeedbackExporter } from './feedback.exporter';
import { FeedbackRepository } from './feedback.repository';
import { FeedbackService } from './feedback.service';
import { ModelUseService } from './model-use.service';
import { PracticeController } from './practice.controller';
import { PromptRunService } from './prompt-run.service';

@Module({
  imports: [ModelModule, PrivacyModule, UsageModule],
  controllers: [PracticeController],
  providers: [
    FeedbackEraser,
    FeedbackExporter,
    FeedbackRepository,
    FeedbackService,
    ModelUseService,
    PromptRunService,
  ],
})
export class PracticeModule {}
