import {
  accessRequired,
  notFound,
  type Actor,
  type Caller,
  type ModuleOutline,
  type ModuleWithLessons,
  type Origin,
} from '@academy/contracts';
import { Notices, SECOND, Services } from '@academy/platform';
import { Injectable } from '@nestjs/common';

/** An edit takes effect at once, by notice. This bounds the harm of a lost one. */
const FRESH_MS = 30 * SECOND;

export const isLocked = (module: ModuleOutline, actor: Actor) =>
  !module.preview && !actor.hasAccess;

/** The published course, kept in memory. Every lock is checked here. */
@Injectable()
export class Course {
  private cached?: { modules: Promise<Map<string, ModuleOutline>>; staleAt: number };
  /** Each module's answer, already serialised. It goes when its outline does. */
  private readonly pages = new WeakMap<ModuleOutline, Buffer>();

  constructor(
    private readonly services: Services,
    notices: Notices,
  ) {
    notices.listen((_, notice) => {
      if (notice.type === 'modules') this.cached = undefined;
    });
  }

  /** By id, in order. */
  modules(from: Origin): Promise<Map<string, ModuleOutline>> {
    if (this.cached && performance.now() < this.cached.staleAt) return this.cached.modules;

    const modules = this.services
      .call('catalogue.outlines', from, null)
      .then((outlines) => new Map(outlines.map((outline) => [outline.id, outline])));
    modules.catch(() => (this.cached = undefined));
    this.cached = { modules, staleAt: performance.now() + FRESH_MS };
    return modules;
  }

  /** The module, if it exists and this learner may study it. */
  async open(moduleId: string, from: Caller): Promise<ModuleOutline> {
    const module = (await this.modules(from)).get(moduleId);
    if (!module) throw notFound('Module');
    if (isLocked(module, from.actor)) throw accessRequired();
    return module;
  }

  /** The JSON of a `ModuleWithLessons`. */
  async page(moduleId: string, from: Caller): Promise<Buffer> {
    const module = await this.open(moduleId, from);
    const cached = this.pages.get(module);
    if (cached) return cached;

    const { version, lessons } = await this.services.call('catalogue.lessons', from, { moduleId });
    if (version !== module.version) {
      // It was edited meanwhile, and the new text may be under a lock that the old was not.
      this.cached = undefined;
      return this.page(moduleId, from);
    }
    const answer: ModuleWithLessons = { ...module, ...lessons, locked: false };
    const page = Buffer.from(JSON.stringify(answer));
    this.pages.set(module, page);
    return page;
  }
}
