import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { CourseService } from './course.service';

@Controller()
export class CourseController {
  constructor(private readonly courses: CourseService) {}

  @HandleCall('catalogue.read-course')
  read({ input }: CallRequest<'catalogue.read-course'>) {
    return this.courses.getById(input.courseId);
  }

  @HandleCall('catalogue.create-course')
  create(request: CallRequest<'catalogue.create-course'>) {
    return this.courses.create(request.input, request);
  }

  @HandleCall('catalogue.edit-course')
  edit(request: CallRequest<'catalogue.edit-course'>) {
    return this.courses.edit(request.input, request);
  }

  @HandleCall('catalogue.order-courses')
  reorder(request: CallRequest<'catalogue.order-courses'>) {
    return this.courses.reorder(request.input.courseIds, request);
  }
}
