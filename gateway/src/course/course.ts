import {
  accessRequired,
  isUnavailable,
  notFound,
  type Actor,
  type Caller,
  type ModuleOutline,
  type ModuleWithLessons,
  type Origin,
} from '@academy/contracts';
import { Notices, Services } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { isDeepStrictEqual } from 'node:util';

/** By id, in order. */
type Modules = Map<string, ModuleOutline>;

export const isLocked = (module: ModuleOutline, actor: Actor) =>
  !module.preview && !actor.hasAccess;

/** The published course, kept in memory. It checks the lock on each call that names a module. */
@Injectable()
export class Course {
  private cached?: { modules: Promise<Modules>; cachedAt: number };
  private lastSeen?: Modules;
  /** Each module's answer, already serialised. It goes when its outline does. */
  private readonly pages = new WeakMap<ModuleOutline, Buffer>();

  constructor(
    private readonly services: Services,
    private readonly notices: Notices,
  ) {
    notices.listen((_, notice) => {
      if (notice.type === 'modules') this.cached = undefined;
    });
  }

  modules(from: Origin): Promise<Modules> {
    if (!this.cached || !this.notices.vouchFor(this.cached.cachedAt)) {
      this.cached = { cachedAt: performance.now(), modules: this.load(from) };
    }
    return this.cached.modules;
  }

  /** The gateway that makes an edit does not wait for the notice: the next request may beat it. */
  changedBy<T>(edit: Promise<T>): Promise<T> {
    return edit.finally(() => (this.cached = undefined));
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

  /** While `catalogue` is down, learners go on with the course as it was last seen. */
  private async load(from: Origin): Promise<Modules> {
    try {
      const outlines = await this.services.call('catalogue.outlines', from, null);
      const keepingPage = (outline: ModuleOutline) => {
        const before = this.lastSeen?.get(outline.id);
        return before && isDeepStrictEqual(before, outline) ? before : outline;
      };
      return (this.lastSeen = new Map(outlines.map((each) => [each.id, keepingPage(each)])));
    } catch (error) {
      this.cached = undefined;
      if (this.lastSeen && isUnavailable(error)) return this.lastSeen;
      throw error;
    }
  }
}
