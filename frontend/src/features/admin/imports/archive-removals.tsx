import type { CourseImport } from '@academy/api-types';
import { Alert } from 'antd';
import { formatList, plural } from '../../../shared/lib/format';

/** Warns of what the archive's `course.yaml` takes out of the course, which has no history. */
export function ArchiveRemovals({ report }: { report: CourseImport }) {
  const removes = report.changes.find(({ kind }) => kind === 'course')?.removes;
  if (!removes) return null;

  const counts = {
    skill: removes.skills,
    goal: removes.goals,
    'assessment question': removes.questions,
  };
  const removed = Object.entries(counts).filter(([, count]) => count > 0);
  if (removed.length === 0) return null;

  return (
    <Alert
      showIcon
      type="warning"
      title={`This removes ${formatList(removed.map(([noun, count]) => plural(count, noun)))} for good`}
      description="To keep them, take course.yaml out of the ZIP."
    />
  );
}
