import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { CourseLoaderService } from './course-loader.service';

@Controller()
export class EmptyStartController {
  constructor(private readonly loader: CourseLoaderService) {}

  @HandleCall('catalogue.start-empty')
  start(request: CallRequest<'catalogue.start-empty'>) {
    return this.loader.startEmpty(request.input, request);
  }
}
