import {
  type Lessons,
  type ListedModule,
  type Module,
  type ModuleOutline,
  type Section,
  type SectionOutline,
  toAskedQuickQuestion,
} from '@academy/contracts';
import {
  exerciseWithoutComments,
  questionWithoutComments,
  titleWithoutComments,
  withoutComments,
  withoutHtmlComments,
} from '@academy/contracts/markdown';
import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import type { ModuleEntity } from './module.entity';

export function toListedModule({ outline, status, createdAt }: ModuleEntity): ListedModule {
  return { ...outline, status, createdAt: createdAt.toISOString() };
}

/** Numbers published modules by their real positions in their courses, and drops authors' comments. */
export function toLearnerOutlines(published: ModuleEntity[]): ModuleOutline[] {
  const byCourse = new Map<string, ModuleEntity[]>();
  for (const module of published) {
    const ofCourse = byCourse.get(module.courseId) ?? [];
    ofCourse.push(module);
    byCourse.set(module.courseId, ofCourse);
  }
  return [...byCourse.values()].flatMap(toOutlinesOfCourse);
}

function toOutlinesOfCourse(published: ModuleEntity[]): ModuleOutline[] {
  return published.map(({ outline }, index) => ({
    ...titleWithoutComments(outline),
    content: { sections: outline.content.sections.map(toSectionOutline) },
    description: withoutHtmlComments(outline.description),
    objectives: outline.objectives.map(withoutHtmlComments).filter(Boolean),
    moduleNumber: index + 1,
    totalModules: published.length,
  }));
}

function toSectionOutline({ exercise, ...section }: SectionOutline): SectionOutline {
  return {
    ...titleWithoutComments(section),
    ...(exercise && { exercise: titleWithoutComments(exercise) }),
  };
}

/** Each of the module's fields is named, so that a new one is withheld by default. */
export async function toLessons(module: Module): Promise<Lessons> {
  const { content, videoUrl, videoThumbnail, captionsUrl } = module;
  const video = videoUrl ? { url: videoUrl } : null;
  const sections: Section[] = [];
  for (const { keywords, exercise, quickQuestions, ...section } of content.sections) {
    sections.push({
      ...titleWithoutComments(section),
      content: withoutComments(section.content),
      ...(exercise && { exercise: exerciseWithoutComments(exercise) }),
      ...(quickQuestions && {
        quickQuestions: quickQuestions.map(questionWithoutComments).map(toAskedQuickQuestion),
      }),
    });
    // In one process, the rest of the academy shares this event loop.
    await yieldToEventLoop();
  }
  return { content: { sections }, videoUrl, videoThumbnail, captionsUrl, video };
}
