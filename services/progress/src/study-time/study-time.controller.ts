import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { StudyTimes } from './study-time.service';

@Controller()
export class StudyTimeController {
  constructor(private readonly studyTimes: StudyTimes) {}

  @HandleCall('progress.report-time')
  async report(request: CallRequest<'progress.report-time'>) {
    return { secondsCounted: await this.studyTimes.count(request.input, request) };
  }
}
