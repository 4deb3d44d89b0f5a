import { progressPercent, type CourseModule } from '../../shared/course/course';

/** Rounded down, so that it is 100 only when every module is complete. */
export function overallPercent(modules: CourseModule[]): number {
  if (modules.length === 0) return 0;
  return Math.floor(
    modules.reduce((sum, module) => sum + progressPercent(module), 0) / modules.length,
  );
}

/** The step that the learner comes to next within a module. */
export function nextStep({ content, hasVideo, quiz, progress }: CourseModule): string | null {
  const section = content.sections.find(({ id }) => !progress?.sectionIds.includes(id));
  if (section) return section.title;
  if (hasVideo && !progress?.videoWatched) return 'Watch the video';
  return quiz && !progress?.quizCompleted ? 'Take the quiz' : null;
}
