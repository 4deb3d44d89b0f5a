import { Module } from '@nestjs/common';
import { ConversationModule } from '../conversation/conversation.module';
import { AcademyTopicController } from './academy-topic.controller';
import { AcademyTopicService } from './academy-topic.service';

@Module({
  imports: [ConversationModule],
  controllers: [AcademyTopicController],
  providers: [AcademyTopicService],
})
export class AcademyModule {}
