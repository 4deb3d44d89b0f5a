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
}
