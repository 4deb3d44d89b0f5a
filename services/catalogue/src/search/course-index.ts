import type { LessonHit, Module, Tool } from '@academy/contracts';
import { titleWithoutComments } from '@academy/contracts/markdown';
import { plainText } from '@academy/platform';
import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import type { ModuleService } from '../modules/module.service';
import type { ResourceService } from '../resources/resource.service';
import { TextIndex } from './text-index';

interface Lesson {
  titles: Omit<LessonHit, 'locked' | 'excerpt'>;
  /** Among its module's sections. */
  position: number;
  preview: boolean;
  text: string;
}

interface IndexedModule {
  version: number;
  entryIds: string[];
  characters: number;
}

/** One course's published lessons and its tools. It holds nothing of any quiz. */
export class CourseIndex {
  readonly lessons = new TextIndex<Lesson>(
    (a, b) => this.getPosition(a) - this.getPosition(b) || a.position - b.position,
  );
  readonly tools = new TextIndex<Tool>(
    (a, b) => this.toolIds.indexOf(a.id) - this.toolIds.indexOf(b.id),
  );
  private readonly indexedModules = new Map<string, IndexedModule>();
  private modulePositions = new Map<string, number>();
  private toolIds: string[] = [];
  private lastUpdate: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly courseId: string,
    private readonly modules: ModuleService,
    private readonly resources: ResourceService,
    private readonly stopping: AbortSignal,
  ) {}

  /** Of its lessons' text, which its memory grows with. */
  get characters(): number {
    return [...this.indexedModules.values()].reduce((sum, each) => sum + each.characters, 0);
  }

  /** Updates take turns, since each pauses between items. */
  update(): Promise<void> {
    const update = this.lastUpdate.then(async () => {
      await this.updateLessons();
      await this.updateTools();
    });
    this.lastUpdate = update.catch(() => undefined);
    return update;
  }

  private async updateLessons(): Promise<void> {
    const published = await this.modules.listPublishedVersions(this.courseId);
    this.modulePositions = new Map(published.map(({ id }, position) => [id, position]));

    for (const id of this.indexedModules.keys()) {
      if (!this.modulePositions.has(id)) await this.removeModule(id);
    }
    for (const { id, version } of published) {
      if (this.stopping.aborted) return;
      if (this.indexedModules.get(id)?.version === version) continue;

      const module = await this.modules.findById(id);
      const isHere = module?.status === 'published' && module.courseId === this.courseId;
      await (isHere ? this.putModule(module) : this.removeModule(id));
    }
  }

  private async putModule(module: Module): Promise<void> {
    const { id: moduleId, title: moduleTitle, version, preview } = titleWithoutComments(module);
    const entryIds: string[] = [];
    let characters = 0;

    for (const [position, section] of module.content.sections.entries()) {
      if (this.stopping.aborted) return;
      const { id: sectionId, title, content, keywords = '' } = titleWithoutComments(section);
      const id = `${moduleId}/${sectionId}`;
      const text = plainText(content);
      await this.lessons.put(
        { titles: { moduleId, moduleTitle, sectionId, title }, position, preview, text },
        { id, title, context: moduleTitle, keywords, text },
      );
      entryIds.push(id);
      characters += text.length;
      // In one process, the rest of the academy shares this event loop.
      await yieldToEventLoop();
    }
    for (const id of this.indexedModules.get(moduleId)?.entryIds ?? []) {
      if (!entryIds.includes(id)) await this.lessons.remove(id);
    }
    this.indexedModules.set(moduleId, { version, entryIds, characters });
  }

  private async removeModule(moduleId: string): Promise<void> {
    for (const id of this.indexedModules.get(moduleId)?.entryIds ?? []) {
      if (this.stopping.aborted) return;
      await this.lessons.remove(id);
    }
    this.indexedModules.delete(moduleId);
  }

  private async updateTools(): Promise<void> {
    const tools = await this.resources.listTools(this.courseId);
    const ids = new Set(tools.map(({ id }) => id));

    for (const id of this.toolIds) if (!ids.has(id)) await this.tools.remove(id);
    for (const tool of tools) {
      const { id, name, category, description, keywords } = tool;
      await this.tools.put(tool, {
        id,
        title: name,
        context: category,
        keywords: keywords ?? '',
        text: description,
      });
    }
    this.toolIds = [...ids];
  }

  private getPosition({ titles }: Lesson): number {
    return this.modulePositions.get(titles.moduleId) ?? 0;
  }
}
