import {
  calculatePercent,
  listRequiredExercises,
  type ModuleOutline,
  type ModuleProgress,
  type ModuleProgressSummary,
  type ProgressRecord,
} from '@academy/contracts';

/** Sets a learner's work against the very outline that the gateway shows them. */
export function toProgressRecord(progress: ModuleProgress, module: ModuleOutline): ProgressRecord {
  const sectionIds = module.content.sections.map(({ id }) => id);
  const isDone = (id: string) => progress.sectionIds.includes(id);
  const done = sectionIds.filter(isDone);
  const requirements = {
    sectionIds,
    requiredExerciseIds: listRequiredExercises(module.content.sections),
    hasVideo: module.hasVideo,
    hasQuiz: module.quiz !== null,
  };

  return {
    courseId: module.courseId,
    moduleId: module.id,
    sectionIds: done,
    sectionsCompleted: done.map((id) => sectionIds.indexOf(id)),
    newSectionIds: progress.completed ? sectionIds.filter((id) => !isDone(id)) : [],
    exerciseIds: sectionIds.filter((id) => progress.exerciseIds.includes(id)),
    progressPercentage: calculatePercent(progress, requirements),
    completed: progress.completed,
    quizCompleted: progress.quizPassed,
    quizScore: progress.quizScore,
    videoWatched: progress.videoWatched,
    timeSpent: Math.floor(progress.secondsStudied / 60),
    updatedAt: progress.updatedAt,
  };
}

/** In the course's order, without modules that are no longer in it. */
export function toProgressRecords(all: ModuleProgress[], modules: Map<string, ModuleOutline>) {
  const byModule = new Map(all.map((progress) => [progress.moduleId, progress]));

  const records: ProgressRecord[] = [];
  for (const module of modules.values()) {
    const progress = byModule.get(module.id);
    if (progress) records.push(toProgressRecord(progress, module));
  }
  return records;
}

/** One for each module, begun or not. */
export function toModuleSummaries(all: ModuleProgress[], modules: Map<string, ModuleOutline>) {
  return Array.from(modules.values(), (module): ModuleProgressSummary => {
    const progress = all.find(({ moduleId }) => moduleId === module.id);
    const record = progress && toProgressRecord(progress, module);
    return {
      moduleId: module.id,
      title: module.title,
      percent: record?.progressPercentage ?? 0,
      completed: record?.completed ?? false,
      quizScore: record?.quizScore ?? null,
      minutes: record?.timeSpent ?? 0,
      lastStudiedAt: record?.updatedAt ?? null,
    };
  });
}
