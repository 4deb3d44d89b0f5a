import { NotebookPen } from 'lucide-react';
import type { CourseModule } from '../../shared/course/course';
import { usePathInCourse } from '../../shared/course/current-course';
import { listExercises } from '../../shared/exercises/course-exercises';
import { ProgressBar } from '../../shared/ui/progress-bar';
import { PromptCard } from './prompt-card';

export function PlaybookCard({ modules }: { modules: CourseModule[] }) {
  const to = usePathInCourse()('/playbook');
  const exercises = listExercises(modules);
  if (exercises.length === 0) return null;

  const done = exercises.filter(({ isDone }) => isDone).length;
  const next = exercises.find(({ isDone, module }) => !isDone && !module.locked);
  const text =
    done === 0
      ? 'Each exercise that you do becomes a part of your own plan.'
      : `${done} of ${exercises.length} parts written.${next ? ` Next: ${next.title}.` : ''}`;

  return (
    <PromptCard icon={NotebookPen} title="Your Playbook" text={text} action="Open Playbook" to={to}>
      {done > 0 && (
        <div className="mt-2">
          <ProgressBar
            percent={Math.round((100 * done) / exercises.length)}
            label="Parts of the playbook written"
          />
        </div>
      )}
    </PromptCard>
  );
}
