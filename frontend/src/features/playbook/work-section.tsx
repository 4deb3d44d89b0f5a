import type { ExerciseWork } from '@academy/api-types';
import { Link } from 'react-router-dom';
import { apiUrl } from '../../shared/api/api-url';
import { useModules } from '../../shared/course/queries';
import { AnswerView } from '../../shared/exercises/answer-view';
import { exercisePath } from '../../shared/exercises/paths';
import { Entry } from './sheet-parts';

export function WorkSection({ work }: { work: ExerciseWork }) {
  const { moduleId, sectionId, title, status, fields, answers, attachment } = work;
  const module = useModules().data?.find(({ id }) => id === moduleId);
  const isEditable =
    !module?.locked &&
    module?.content.sections.some(({ id, exercise }) => id === sectionId && exercise);

  return (
    <section className="mt-6 print:mt-4">
      <div className="flex break-after-avoid items-baseline justify-between gap-4">
        <h3 dir="auto" className="min-w-0 text-lg print:text-base">
          {title}
          {(status === 'draft' || status === 'returned') && (
            <span className="font-normal text-muted"> (draft)</span>
          )}
        </h3>
        {isEditable && (
          <Link
            to={exercisePath(moduleId, sectionId)}
            aria-label={`Edit ${title}`}
            className="shrink-0 py-1 text-sm text-link print:hidden"
          >
            Edit
          </Link>
        )}
      </div>
      <dl>
        {fields.map((field) => {
          const answer = answers[field.id];
          return (
            answer !== undefined && (
              <Entry key={field.id} label={field.label}>
                <AnswerView field={field} answer={answer} />
              </Entry>
            )
          );
        })}
        {attachment && (
          <Entry label="Attached file">
            <a
              href={apiUrl.get('/api/work-files/{id}', { path: { id: attachment.id } })}
              className="wrap-anywhere text-link"
            >
              {attachment.name}
            </a>
          </Entry>
        )}
      </dl>
    </section>
  );
}
