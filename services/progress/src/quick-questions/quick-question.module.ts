import { Module } from '@nestjs/common';
import { OutlineModule } from '../outlines/outline.module';
import { QuickQuestionController } from './quick-question.controller';
import { QuickQuestionService } from './quick-question.service';

@Module({
  imports: [OutlineModule],
  controllers: [QuickQuestionController],
  providers: [QuickQuestionService],
})
export class QuickQuestionModule {}
