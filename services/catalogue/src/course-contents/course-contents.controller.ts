import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { CourseContentsService } from './course-contents.service';

@Controller()
export class CourseContentsController {
  constructor(private readonly contents: CourseContentsService) {}

  @HandleCall('catalogue.list-courses')
  list() {
    return this.contents.list();
  }

  @HandleCall('catalogue.delete-course')
  delete(request: CallRequest<'catalogue.delete-course'>) {
    return this.contents.delete(request.input.courseId, request);
  }
}
