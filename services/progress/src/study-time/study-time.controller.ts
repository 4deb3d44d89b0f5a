import type { Asked } from '@academy/contracts';
import { Answers } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { StudyTimes } from './study-times';

@Controller()
export class StudyTimeController {
  constructor(private readonly studyTimes: StudyTimes) {}

  @Answers('progress.report-time')
  async report(asked: Asked<'progress.report-time'>) {
    const { moduleId, seconds } = asked.input;
    return { secondsCounted: await this.studyTimes.count(moduleId, seconds, asked) };
  }
}
