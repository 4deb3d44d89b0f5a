import type { ExerciseField, Playbook } from '@academy/api-types';
import { useDates } from '../../shared/account/use-dates';
import { AnswerView } from '../../shared/exercises/answer-view';
import { BusinessChapter } from './business-chapter';
import { Chapter } from './sheet-parts';
import { WorkSection } from './work-section';

const TARGETS: ExerciseField = {
  id: 'targets',
  label: 'Targets',
  type: 'table',
  columns: [
    { id: 'name', label: 'Measure', type: 'text' },
    { id: 'baseline', label: 'At the start', type: 'number' },
    { id: 'target', label: 'Target', type: 'number' },
    { id: 'latest', label: 'Latest', type: 'number' },
  ],
};

/** The plan itself, as it is read and printed. */
export function PlaybookSheet({ playbook }: { playbook: Playbook }) {
  const { title, author, updatedAt, business, targets, modules } = playbook;
  const dates = useDates();

  return (
    <article className="card p-5 sm:p-10 print:rounded-none print:border-0 print:p-0 print:text-sm print:shadow-none">
      <h1 className="font-serif text-3xl text-balance sm:text-4xl">{title}</h1>
      <p className="mt-2 text-sm text-muted">
        By {author}. {updatedAt && `Last changed on ${dates.day(updatedAt)}.`}
      </p>
      {modules.length === 0 && (
        <p className="mt-5 text-muted">
          Your answers to the exercises gather here, into a plan that you can print or hand to a
          partner.
        </p>
      )}
      <BusinessChapter business={business} />
      {targets.length > 0 && (
        <Chapter title="Targets">
          <div className="mt-3">
            <AnswerView
              field={TARGETS}
              answer={targets.map(({ name, baseline, target, latest }) => ({
                name,
                baseline,
                target,
                ...(latest && { latest }),
              }))}
            />
          </div>
        </Chapter>
      )}
      {modules.map((module) => (
        <Chapter key={module.moduleId} title={module.title}>
          {module.exercises.map((work) => (
            <WorkSection key={work.sectionId} work={work} />
          ))}
        </Chapter>
      ))}
    </article>
  );
}
