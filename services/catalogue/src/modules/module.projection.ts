import { toQuizOutline, type Module, type ModuleOutline } from '@academy/contracts';
import { Projection, type EventHandlers } from '@academy/event-sourcing';
import { ModuleRepository } from './module.repository';

@Projection()
export class ModuleProjection implements Projection {
  readonly name = 'modules';
  /** Raise it whenever `toOutline` changes, so that the stored outlines are made again. */
  readonly version = 3;
  readonly tables = ['catalogue.modules'];

  constructor(private readonly repository: ModuleRepository) {}

  readonly on: EventHandlers = {
    'academy.catalogue.module-published.v1': ({ data, time }) => this.save(data.module, time),
    'academy.catalogue.module-drafted.v1': ({ data, time }) => this.save(data.module, time),
    'academy.catalogue.module-deleted.v1': ({ data }) => this.repository.delete(data.moduleId),
  };

  private save(module: Module, time: string): Promise<void> {
    return this.repository.save({
      id: module.id,
      courseId: module.courseId,
      status: module.status,
      moduleNumber: module.moduleNumber,
      createdAt: new Date(time),
      outline: toOutline(module),
    });
  }
}

/** Anyone may see an outline. Each field is named, so that a new one is withheld by default. */
function toOutline(module: Module): ModuleOutline {
  const { content, quiz } = module;
  return {
    id: module.id,
    courseId: module.courseId,
    chapter: module.chapter,
    version: module.version,
    title: module.title,
    description: module.description,
    category: module.category,
    difficulty: module.difficulty,
    estimatedMinutes: module.estimatedMinutes,
    moduleNumber: module.moduleNumber,
    totalModules: module.totalModules,
    imageUrl: module.imageUrl,
    objectives: module.objectives,
    preview: module.preview,
    goals: module.goals,
    skills: module.skills,
    hasVideo: module.videoUrl !== null,
    content: {
      sections: content.sections.map(({ id, title, estimatedMinutes, exercise }) => ({
        id,
        title,
        estimatedMinutes,
        ...(exercise && {
          exercise: {
            title: exercise.title,
            review: exercise.review,
            required: exercise.required,
            estimatedMinutes: exercise.estimatedMinutes,
          },
        }),
      })),
    },
    quiz: quiz && toQuizOutline(quiz),
  };
}
