import type { InboxQuestion } from '@academy/api-types';
import { useCourseTitles } from '../courses/use-course-titles';
import { DateTime } from '../ui/date-time';

export const askerName = ({ learnerName }: InboxQuestion) => learnerName ?? 'A learner';

/** When and where it was asked, with the course if there are several. */
export function QuestionOrigin({ question }: { question: InboxQuestion }) {
  const { hasSeveral, findTitle } = useCourseTitles();
  const { courseId, moduleTitle, sectionTitle, askedAt } = question;
  const titles = [hasSeveral && findTitle(courseId), moduleTitle, sectionTitle].filter(Boolean);

  return (
    <span className="wrap-anywhere">
      <DateTime at={askedAt} />
      {titles.map((title, index) => (
        <span key={index}>
          {' · '}
          <bdi>{title}</bdi>
        </span>
      ))}
    </span>
  );
}
