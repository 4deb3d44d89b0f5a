import type { LimitedQuiz } from '@academy/api-types';
import { useQuery } from '@tanstack/react-query';
import { plural } from '../../../shared/lib/format';
import { ActionButton } from '../ui/action-button';
import { QueryResult } from '../ui/query-result';
import { allowAttempt, limitedQuizzesQuery } from './queries';

function describeCount({ used, left, passed }: LimitedQuiz): string {
  if (passed) return `Passed. ${plural(used, 'attempt')} used`;
  return `${plural(used, 'attempt')} used, ${left || 'none'} left`;
}

/** One learner's attempts at those quizzes of a course that limit them. Most courses have none. */
export function QuizAttempts({ courseId, userId }: { courseId: string; userId: string }) {
  const load = useQuery(limitedQuizzesQuery(courseId, userId));
  if (load.isPending || load.data?.length === 0) return null;

  return (
    <div className="mt-5">
      <h4 className="font-semibold">Quizzes with limited attempts</h4>
      <QueryResult load={load} what="their attempts" heading="h3">
        {(quizzes) => (
          <ul className="divide-y">
            {quizzes.map((quiz) => (
              <li
                key={quiz.moduleId}
                className="flex flex-wrap items-center justify-between gap-2 py-2.5"
              >
                <div className="min-w-0 wrap-anywhere">
                  <div>{quiz.title}</div>
                  <div className="text-muted">{describeCount(quiz)}</div>
                </div>
                {quiz.left === 0 && !quiz.passed && (
                  <ActionButton
                    aria-label={`Allow another attempt at ${quiz.title}`}
                    action={() => allowAttempt(quiz.moduleId, userId)}
                    successMessage="They have another attempt"
                  >
                    Allow another attempt
                  </ActionButton>
                )}
              </li>
            ))}
          </ul>
        )}
      </QueryResult>
    </div>
  );
}
