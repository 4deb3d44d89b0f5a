import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { StaffInboxService } from './staff-inbox.service';
import { StaffQuestionService } from './staff-question.service';

@Controller()
export class StaffQuestionController {
  constructor(
    private readonly questions: StaffQuestionService,
    private readonly inbox: StaffInboxService,
  ) {}

  @HandleCall('mentor.send-staff-question')
  send(request: CallRequest<'mentor.send-staff-question'>) {
    return this.questions.send(request.input, request);
  }

  @HandleCall('mentor.list-staff-questions')
  list({ actor, input }: CallRequest<'mentor.list-staff-questions'>) {
    return this.questions.list(actor.id, input.courseId);
  }

  @HandleCall('mentor.mark-replies-read')
  markRead({ actor, input }: CallRequest<'mentor.mark-replies-read'>) {
    return this.questions.markRead(input.id, input.count, actor.id);
  }

  @HandleCall('mentor.withdraw-staff-question')
  withdraw(request: CallRequest<'mentor.withdraw-staff-question'>) {
    return this.questions.withdraw(request.input.id, request);
  }

  @HandleCall('mentor.list-inbox')
  listInbox({ input }: CallRequest<'mentor.list-inbox'>) {
    return this.inbox.list(input);
  }

  @HandleCall('mentor.read-inbox-question')
  read({ input }: CallRequest<'mentor.read-inbox-question'>) {
    return this.inbox.read(input);
  }

  @HandleCall('mentor.reply')
  reply(request: CallRequest<'mentor.reply'>) {
    return this.inbox.reply(request.input, request);
  }
}
