import {
  type ExerciseWork,
  formatAmount,
  type ImpactMetric,
  type ModuleOutline,
  type PlaybookChapter,
  type PlaybookTarget,
  type WorkInCourse,
} from '@academy/contracts';

const hasContent = ({ answers, attachment }: ExerciseWork) =>
  Object.keys(answers).length > 0 || attachment !== null;

/** What belongs to a section or a module that is gone comes after the rest. */
export function toPlaybookChapters(
  all: WorkInCourse[],
  published: ModuleOutline[],
): PlaybookChapter[] {
  const work = all.filter(hasContent).map(({ courseId, ...each }) => each);
  const moduleIds = new Set([
    ...published.map(({ id }) => id),
    ...work.map(({ moduleId }) => moduleId),
  ]);

  return [...moduleIds]
    .map((moduleId) => {
      const module = published.find(({ id }) => id === moduleId);
      const sections = module?.content.sections ?? [];
      const place = ({ sectionId }: ExerciseWork) => {
        const index = sections.findIndex(({ id }) => id === sectionId);
        return index < 0 ? sections.length : index;
      };
      const exercises = work
        .filter((each) => each.moduleId === moduleId)
        .sort((a, b) => place(a) - place(b));
      return { moduleId, title: module?.title ?? 'Earlier work', exercises };
    })
    .filter(({ exercises }) => exercises.length > 0);
}

export function toPlaybookTargets(work: ExerciseWork[], metrics: ImpactMetric[]): PlaybookTarget[] {
  return work.flatMap(({ moduleId, sectionId, target, fields, answers, metricId }) => {
    if (!target) return [];
    const name = answers[target.nameFieldId];
    const from = answers[target.baselineFieldId];
    const to = answers[target.targetFieldId];
    if (typeof name !== 'string' || typeof from !== 'number' || typeof to !== 'number') return [];

    const unit = fields.find(({ id }) => id === target.targetFieldId)?.unit;
    const latest = metrics.find(({ id }) => id === metricId)?.currentValue ?? null;
    return {
      moduleId,
      sectionId,
      name,
      baseline: formatAmount(from, unit),
      target: formatAmount(to, unit),
      latest: latest === null ? null : formatAmount(latest, unit),
    };
  });
}
