import type { Submission } from '@academy/api-types';
import { useCourseTitles } from '../courses/use-course-titles';

/** The module that the exercise is in, and its course if there are several. */
export function SubmissionPlace({ submission }: { submission: Submission }) {
  const { hasSeveral, findTitle } = useCourseTitles();
  const course = hasSeveral && findTitle(submission.courseId);

  return (
    <>
      <bdi>{submission.moduleTitle ?? 'A module that is no longer published'}</bdi>
      {course && (
        <>
          {' · '}
          <bdi>{course}</bdi>
        </>
      )}
    </>
  );
}
