import type { Attachment, DataSubject } from '@academy/contracts';
import { Exporter } from '@academy/event-sourcing';
import { SubmissionRepository } from './submission.repository';
import { WorkRepository } from './work.repository';
import { toExerciseWork, toHandedInWork } from './work.view';

/** A file may have 10 MB, so the download says where its owner can fetch it. */
const withFileLink = <Item extends { attachment: Attachment | null }>(item: Item) => ({
  ...item,
  attachment: item.attachment && {
    ...item.attachment,
    url: `/api/work-files/${item.attachment.id}`,
  },
});

@Exporter()
export class WorkExporter implements Exporter {
  constructor(
    private readonly work: WorkRepository,
    private readonly submissions: SubmissionRepository,
  ) {}

  async export({ userId }: DataSubject) {
    const submissions = await this.submissions.listByLearner(userId);
    const findSubmission = (workId: string) => submissions.find(({ id }) => id === workId);
    const work = await this.work.listByLearner(userId);
    return {
      exercises: work.map((each) => withFileLink(toExerciseWork(each, findSubmission(each.id)))),
      submissions: submissions
        .map(toHandedInWork)
        .map(({ exercise, ...submission }) =>
          withFileLink({ ...submission, title: exercise.title }),
        ),
    };
  }
}
