import type { ModuleTitles, XpEntry } from '@academy/contracts';

/** The module, or the section, may have been removed since. */
export function describeXpEntry({ kind, name, sectionId }: XpEntry, module?: ModuleTitles) {
  const title = module?.title ?? 'a module';
  const section = module?.sections.find(({ id }) => id === sectionId);

  const texts: Record<XpEntry['kind'], string> = {
    section: section ? `Finished “${section.title}”` : `Finished a section of ${title}`,
    video: `Watched the video of ${title}`,
    quiz: `Passed the quiz of ${title}`,
    'perfect-quiz': `Full marks in the quiz of ${title}`,
    module: `Completed ${title}`,
    course: 'Finished the course',
    assessment: 'Took the skill assessment',
    'study-day': 'A day of study',
    'focus-day': '15 minutes in one day',
    'review-day': 'Finished the daily review',
    quest: `Quest: ${name}`,
    challenge: `Challenge: ${name}`,
    level: `Reached ${name}`,
    freeze: 'Bought a streak freeze',
  };
  return texts[kind];
}
