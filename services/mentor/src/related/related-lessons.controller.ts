import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { RelatedLessonsService } from './related-lessons.service';

@Controller()
export class RelatedLessonsController {
  constructor(private readonly lessons: RelatedLessonsService) {}

  @HandleCall('mentor.related-lessons')
  find({ actor, input }: CallRequest<'mentor.related-lessons'>) {
    return this.lessons.find(input, actor);
  }
}
