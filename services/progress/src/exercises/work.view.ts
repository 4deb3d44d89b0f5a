import type { ExerciseWork, HandedInWork, WorkStatus } from '@academy/contracts';
import type { StoredSubmission } from './submission.repository';
import type { StoredWork } from './work.repository';

export function toExerciseWork(work: StoredWork, submission?: StoredSubmission): ExerciseWork {
  const { moduleId, sectionId, form, version, answers, attachment, checked, metricId } = work;
  const isBegun = version > 0;
  return {
    id: isBegun ? work.id : null,
    moduleId,
    sectionId,
    ...form,
    status: toStatus(work, submission),
    version,
    answers,
    attachment,
    checked,
    feedback: submission?.feedback ?? [],
    submittedVersion: submission?.workVersion ?? null,
    metricId,
    updatedAt: isBegun ? work.updatedAt.toISOString() : null,
  };
}

/** Work has both a submission and the learner's own mark only if its author changed who marks it. */
function toStatus({ isCompleted, version }: StoredWork, submission?: StoredSubmission): WorkStatus {
  if (isCompleted && submission?.status !== 'passed') return 'completed';
  return submission?.status ?? (version > 0 ? 'draft' : 'not_started');
}

export const toHandedInWork = ({
  workVersion,
  timeZone,
  ...submission
}: StoredSubmission): HandedInWork => submission;
