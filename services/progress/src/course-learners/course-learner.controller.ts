import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { CourseLearnerRepository } from './course-learner.repository';

@Controller()
export class CourseLearnerController {
  constructor(private readonly learners: CourseLearnerRepository) {}

  @HandleCall('progress.list-starters')
  listStarters({ input }: CallRequest<'progress.list-starters'>) {
    return this.learners.listStarterIds(input.moduleIds);
  }

  @HandleCall('progress.course-records')
  async getRecords({ input }: CallRequest<'progress.course-records'>) {
    return {
      work: await this.learners.listWork(input.learnerIds, input.moduleIds),
      certificates: await this.learners.listCertificates(input.learnerIds, input.courseId),
    };
  }
}
