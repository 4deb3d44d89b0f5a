import { useQuery } from '@tanstack/react-query';
import { useCourseTitles } from '../../courses/use-course-titles';
import { ModuleProgress } from '../../learners/module-progress';
import { QuizAttempts } from '../../learners/quiz-attempts';
import { QueryResult } from '../../ui/query-result';
import { EmptyText, Section } from '../../ui/section';
import { progressQuery } from '../queries';

export function ProgressSection({ userId }: { userId: string }) {
  const load = useQuery(progressQuery(userId));
  const { hasSeveral } = useCourseTitles();

  return (
    <Section title="Progress">
      <QueryResult load={load} what="their progress" heading="h3">
        {(courses) => (
          <div className="grid grid-cols-1 gap-5">
            {courses.length === 0 && <EmptyText>They have not begun a module yet.</EmptyText>}
            {courses.map(({ courseId, title, modules }) => (
              <div key={courseId}>
                {hasSeveral && <h4 className="font-semibold wrap-anywhere">{title}</h4>}
                <ModuleProgress modules={modules} />
                <QuizAttempts courseId={courseId} userId={userId} />
              </div>
            ))}
          </div>
        )}
      </QueryResult>
    </Section>
  );
}
