import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { AskService } from './ask.service';
import { ConversationService } from './conversation.service';

@Controller()
export class ConversationController {
  constructor(
    private readonly asking: AskService,
    private readonly conversations: ConversationService,
  ) {}

  @HandleCall('mentor.ask')
  ask(request: CallRequest<'mentor.ask'>) {
    return this.asking.ask(request);
  }

  @HandleCall('mentor.messages')
  listMessages({ actor, input }: CallRequest<'mentor.messages'>) {
    return this.conversations.listMessages(actor.id, input.courseId);
  }

  @HandleCall('mentor.clear')
  clear({ actor, input }: CallRequest<'mentor.clear'>) {
    return this.conversations.clear(actor.id, input.courseId);
  }

  @HandleCall('mentor.rate')
  rate(request: CallRequest<'mentor.rate'>) {
    return this.conversations.rate(request.input.id, request.input.rating, request);
  }
}
