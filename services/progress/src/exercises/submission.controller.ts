import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { SubmissionRepository } from './submission.repository';
import { SubmissionService } from './submission.service';
import { WorkFileService } from './work-file.service';
import { toHandedInWork } from './work.view';

@Controller()
export class SubmissionController {
  constructor(
    private readonly submissions: SubmissionService,
    private readonly repository: SubmissionRepository,
    private readonly files: WorkFileService,
  ) {}

  @HandleCall('progress.list-submissions')
  async list({ input }: CallRequest<'progress.list-submissions'>) {
    const { items, total } = await this.repository.list(input);
    return { items: items.map(toHandedInWork), total };
  }

  @HandleCall('progress.read-submission')
  async get({ input }: CallRequest<'progress.read-submission'>) {
    return toHandedInWork(await this.submissions.getById(input.id, input.permitted));
  }

  @HandleCall('progress.review-submission')
  async review(request: CallRequest<'progress.review-submission'>) {
    return toHandedInWork(await this.submissions.review(request.input, request));
  }

  @HandleCall('progress.read-submission-file')
  async readFile({ input }: CallRequest<'progress.read-submission-file'>) {
    const { attachment } = await this.submissions.getById(input.id, input.permitted);
    return this.files.readPiece(attachment, input.position);
  }
}
