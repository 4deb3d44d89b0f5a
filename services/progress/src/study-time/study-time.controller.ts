import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { StudyTimeService } from './study-time.service';

@Controller()
export class StudyTimeController {
  constructor(private readonly studyTime: StudyTimeService) {}

  @HandleCall('progress.report-time')
  async report(request: CallRequest<'progress.report-time'>) {
    return { secondsCounted: await this.studyTime.report(request.input, request) };
  }
}
