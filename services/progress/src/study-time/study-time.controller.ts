import type { Asked } from '@academy/contracts';
import { Answers } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { StudyTimes } from './study-times';

@Controller()
export class StudyTimeController {
  constructor(private readonly studyTimes: StudyTimes) {}

  @Answers('progress.report-time')
  async report(asked: Asked<'progress.report-time'>) {
    return { secondsCounted: await this.studyTimes.count(asked.input, asked) };
  }
}
