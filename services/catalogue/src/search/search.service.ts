import {
  type AccessFacts,
  decideAccess,
  type LessonHit,
  type Module,
  PENDING_COURSE,
  type SearchResults,
  type Tool,
} from '@academy/contracts';
import { titleWithoutComments } from '@academy/contracts/markdown';
import { HOUR, Log, NoticeChannel, plainText, Worker } from '@academy/platform';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { ModuleService } from '../modules/module.service';
import { ResourceService } from '../resources/resource.service';
import { buildExcerpt } from './excerpt';
import { TextIndex } from './text-index';

const MAX_HITS = { lessons: 8, tools: 5 };

interface Lesson {
  titles: Omit<LessonHit, 'locked' | 'excerpt'>;
  /** Among its module's sections. */
  position: number;
  preview: boolean;
  text: string;
}

/** The published lessons and the tools. It holds nothing of any quiz. */
@Injectable()
export class SearchService implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly lessons = new TextIndex<Lesson>(
    (a, b) => this.getPosition(a) - this.getPosition(b) || a.position - b.position,
  );
  private readonly tools = new TextIndex<Tool>(
    (a, b) => this.toolIds.indexOf(a.id) - this.toolIds.indexOf(b.id),
  );
  private readonly indexedModules = new Map<string, { version: number; entryIds: string[] }>();
  private modulePositions = new Map<string, number>();
  private toolIds: string[] = [];
  private lastUpdate: Promise<unknown> = Promise.resolve();
  private isStopping = false;

  /** Indexes after the start and after each edit, so that a search seldom has to wait for that. */
  private readonly worker = new Worker({
    name: 'search index',
    log: this.log,
    pollMs: HOUR,
    step: () => this.update().then(() => false),
  });

  constructor(
    private readonly modules: ModuleService,
    private readonly resources: ResourceService,
    private readonly notices: NoticeChannel,
    private readonly log: Log,
  ) {}

  onApplicationBootstrap(): void {
    this.notices.listen((_, { type }) => {
      if (type === 'modules') this.worker.wake();
    });
    this.worker.start();
  }

  async onModuleDestroy(): Promise<void> {
    this.isStopping = true;
    await this.worker.stop();
  }

  /** First takes in what any replica has changed, so it never finds withdrawn text. */
  async search(query: string, access: AccessFacts): Promise<SearchResults> {
    await this.update();

    return {
      lessons: this.lessons.find(query, MAX_HITS.lessons).map(({ item, terms }) => {
        const locked = !decideAccess(access, PENDING_COURSE, item).allowed;
        return { ...item.titles, locked, excerpt: locked ? null : buildExcerpt(item.text, terms) };
      }),
      tools: this.tools.find(query, MAX_HITS.tools).map(({ item }) => item),
    };
  }

  /** Updates take turns, since each pauses between items. */
  private update(): Promise<void> {
    const update = this.lastUpdate.then(async () => {
      await this.updateLessons();
      await this.updateTools();
    });
    this.lastUpdate = update.catch(() => undefined);
    return update;
  }

  private async updateLessons(): Promise<void> {
    const published = await this.modules.listPublishedVersions();
    this.modulePositions = new Map(published.map(({ id }, position) => [id, position]));

    for (const id of this.indexedModules.keys()) {
      if (!this.modulePositions.has(id)) await this.removeModule(id);
    }
    for (const { id, version } of published) {
      if (this.isStopping) return;
      if (this.indexedModules.get(id)?.version === version) continue;

      const module = await this.modules.findById(id);
      await (module?.status === 'published' ? this.putModule(module) : this.removeModule(id));
    }
  }

  private async putModule(module: Module): Promise<void> {
    const { id: moduleId, title: moduleTitle, version, preview } = titleWithoutComments(module);
    const entryIds: string[] = [];

    for (const [position, section] of module.content.sections.entries()) {
      if (this.isStopping) return;
      const { id: sectionId, title, content, keywords = '' } = titleWithoutComments(section);
      const id = `${moduleId}/${sectionId}`;
      const text = plainText(content);
      await this.lessons.put(
        { titles: { moduleId, moduleTitle, sectionId, title }, position, preview, text },
        { id, title, context: moduleTitle, keywords, text },
      );
      entryIds.push(id);
      // In one process, the rest of the academy shares this event loop.
      await yieldToEventLoop();
    }
    for (const id of this.indexedModules.get(moduleId)?.entryIds ?? []) {
      if (!entryIds.includes(id)) await this.lessons.remove(id);
    }
    this.indexedModules.set(moduleId, { version, entryIds });
  }

  private async removeModule(moduleId: string): Promise<void> {
    for (const id of this.indexedModules.get(moduleId)?.entryIds ?? []) {
      if (this.isStopping) return;
      await this.lessons.remove(id);
    }
    this.indexedModules.delete(moduleId);
  }

  private async updateTools(): Promise<void> {
    const tools = (await this.resources.listTools()).map(({ tool }) => tool);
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
