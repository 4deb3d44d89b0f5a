import { Module } from '@nestjs/common';
import { LastChatProjection } from './last-chat.projection';
import { LastChatReaction } from './last-chat.reaction';
import { LastChatRepository } from './last-chat.repository';

@Module({
  providers: [LastChatProjection, LastChatReaction, LastChatRepository],
})
export class LastChatModule {}
