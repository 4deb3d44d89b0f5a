import {
  decideAccess,
  requireAccess,
  notFound,
  type Actor,
  type ModuleOutline,
  type ModuleWithLessons,
  type RequestContext,
} from '@academy/contracts';
import { Notices, ServiceClient } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { isDeepStrictEqual } from 'node:util';
import { Copy } from '../caching/answer.cache';
import { Access } from '../access/access.service';
import type { Asker } from '../routing/context.decorator';

/** By id, in order. */
type Modules = Map<string, ModuleOutline>;

export const isLocked = (module: ModuleOutline | undefined, actor: Actor) =>
  !decideAccess(actor, module).allowed;

/** The published course, kept in memory. It checks the lock on each call that names a module. */
@Injectable()
export class Course {
  readonly copy = new Copy<Modules>(this.notices, 'modules', (...args) => this.load(...args));
  /** Each module's answer, already serialised. It goes when its outline does. */
  private readonly pages = new WeakMap<ModuleOutline, Promise<Buffer | undefined>>();

  constructor(
    private readonly services: ServiceClient,
    private readonly notices: Notices,
    private readonly access: Access,
  ) {}

  modules(context: RequestContext): Promise<Modules> {
    return this.copy.get(context);
  }

  /** The module, if it exists and this learner may study it. */
  async open(moduleId: string, context: Asker): Promise<ModuleOutline> {
    const module = (await this.modules(context)).get(moduleId);
    if (!module) throw notFound('Module');
    await this.requireOpen(module, context);
    return module;
  }

  /** What goes with no module is part of the full course. */
  async requireOpen(module: ModuleOutline | undefined, context: Asker): Promise<void> {
    if (!isLocked(module, context.actor)) return;
    const { actor } = await this.access.confirm(context);
    requireAccess(actor, module);
  }

  /** The JSON of a `ModuleWithLessons`. */
  async page(moduleId: string, context: Asker): Promise<Buffer> {
    const module = await this.open(moduleId, context);
    // Those who ask while a page is being made share that work.
    const loading = this.pages.get(module) ?? this.loadPage(module, context);
    this.pages.set(module, loading);

    let page: Buffer | undefined;
    try {
      page = await loading;
    } finally {
      if (!page) this.pages.delete(module);
    }
    if (page) return page;
    // It was edited meanwhile, and the new text may be under a lock that the old was not.
    this.copy.drop();
    return this.page(moduleId, context);
  }

  /** Undefined if the module is no longer at this version. */
  private async loadPage(
    module: ModuleOutline,
    context: RequestContext,
  ): Promise<Buffer | undefined> {
    const { version, lessons } = await this.services.call('catalogue.lessons', context, {
      moduleId: module.id,
    });
    if (version !== module.version) return undefined;
    const answer: ModuleWithLessons = { ...module, ...lessons, locked: false };
    return Buffer.from(JSON.stringify(answer));
  }

  private async load(context: RequestContext, lastSeen?: Modules): Promise<Modules> {
    const outlines = await this.services.call('catalogue.outlines', context, null);
    const keepingPage = (outline: ModuleOutline) => {
      const before = lastSeen?.get(outline.id);
      return before && isDeepStrictEqual(before, outline) ? before : outline;
    };
    return new Map(outlines.map((each) => [each.id, keepingPage(each)]));
  }
}
