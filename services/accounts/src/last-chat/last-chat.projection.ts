import { Projection, type EventHandlers } from '@academy/event-sourcing';
import { LastChatRepository } from './last-chat.repository';

/** A copy of when each user last asked the mentor something. */
@Projection()
export class LastChatProjection implements Projection {
  readonly name = 'last_chats';
  readonly version = 1;
  readonly tables = ['accounts.last_chats'];

  constructor(private readonly lastChats: LastChatRepository) {}

  readonly on: EventHandlers = {
    'academy.mentor.question-asked.v1': ({ data, time }) =>
      this.lastChats.save(data.learnerId, time),
  };
}
