import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { AcademyTopicService } from './academy-topic.service';

@Controller()
export class AcademyTopicController {
  constructor(private readonly topics: AcademyTopicService) {}

  @HandleCall('mentor.academy-topic')
  find({ actor, input }: CallRequest<'mentor.academy-topic'>) {
    return this.topics.find(input.question, actor.id, input.courseId);
  }
}
