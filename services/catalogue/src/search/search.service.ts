import {
  type AccessFacts,
  type CourseSearch,
  decideAccess,
  isToolOn,
  MAIN_COURSE_ID,
  type CatalogueMatches,
  type LessonHit,
  MAX_LESSON_HITS,
} from '@academy/contracts';
import { HOUR, Log, NoticeChannel, toPassageMark, Worker } from '@academy/platform';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { ModuleService } from '../modules/module.service';
import { ResourceService } from '../resources/resource.service';
import { CourseIndex } from './course-index';
import { buildExcerpt } from './excerpt';

const MAX_TOOLS = 5;

/** Beyond this much text, the courses that were searched longest ago are dropped from memory. */
const MAX_CHARACTERS = 20_000_000;

/** Each course has its own index, so a search costs the same however many courses there are. */
@Injectable()
export class SearchService implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly stopping = new AbortController();
  private readonly indexes = new LRUCache<string, { index: CourseIndex }>({
    maxSize: MAX_CHARACTERS,
    sizeCalculation: ({ index }) => Math.min(index.characters + 1, MAX_CHARACTERS),
  });

  /** Indexes after the start and after each edit, so that a search seldom has to wait for that. */
  private readonly worker = new Worker({
    name: 'search index',
    log: this.log,
    pollMs: HOUR,
    step: async () => {
      for (const courseId of new Set([MAIN_COURSE_ID, ...this.indexes.rkeys()])) {
        await this.getCurrent(courseId);
      }
      return false;
    },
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
    this.stopping.abort();
    await this.worker.stop();
  }

  async search(
    { q: query, course, lockedModuleIds }: CourseSearch,
    access: AccessFacts,
  ): Promise<CatalogueMatches> {
    const { lessons, tools } = await this.getCurrent(course.id);

    const exact: LessonHit[] = [];
    const loose: LessonHit[] = [];
    // A section that has the words side by side may rank below others that use them more often.
    for (const { item, terms, isExact } of lessons.find(query, 2 * MAX_LESSON_HITS)) {
      // Either copy may be the older one, so a lock in either holds.
      const locked =
        lockedModuleIds.includes(item.titles.moduleId) ||
        !decideAccess(access, course, item).allowed;
      const excerpt = locked ? null : buildExcerpt(item.text, terms);
      const passage = excerpt ? toPassageMark(excerpt) : undefined;
      (isExact() ? exact : loose).push({ ...item.titles, locked, excerpt, passage });
    }

    return {
      exact,
      loose,
      tools: tools
        .find(query, Infinity)
        .map(({ item }) => item)
        .filter((tool) => isToolOn(tool, course.extras))
        .slice(0, MAX_TOOLS),
    };
  }

  /** First takes in what any replica has changed, so that a search never finds withdrawn text. */
  private async getCurrent(courseId: string): Promise<CourseIndex> {
    const index =
      this.indexes.get(courseId)?.index ??
      new CourseIndex(courseId, this.modules, this.resources, this.stopping.signal);
    this.indexes.set(courseId, { index });
    await index.update();
    // The cache measures an entry only when it is given a new one.
    this.indexes.set(courseId, { index });
    return index;
  }
}
