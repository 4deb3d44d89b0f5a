import { Link } from 'react-router-dom';
import { useCourse } from '../../shared/course/course';
import { listExercises } from '../../shared/exercises/course-exercises';
import { exercisePath } from '../../shared/exercises/paths';
import { Panel } from '../../shared/ui/panel';

const SHOWN = 3;

export function NextExercises() {
  const exercises = listExercises(useCourse().data ?? []);
  const left = exercises.filter(({ isDone }) => !isDone);
  const open = left.filter(({ module }) => !module.locked).slice(0, SHOWN);
  if (open.length === 0) return null;

  return (
    <div className="print:hidden">
      <Panel
        title="Add to it next"
        aside={
          <span className="text-sm text-muted">
            {exercises.length - left.length} of {exercises.length} finished
          </span>
        }
      >
        <ul className="grid grid-cols-1 gap-3">
          {open.map(({ module, sectionId, title }) => (
            <li key={`${module.id} ${sectionId}`}>
              <Link to={exercisePath(module.id, sectionId)} className="text-link">
                {title}
              </Link>
              <p className="text-sm text-muted">{module.title}</p>
            </li>
          ))}
        </ul>
      </Panel>
    </div>
  );
}
