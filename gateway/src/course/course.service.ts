import {
  type Actor,
  decideAccess,
  type ModuleOutline,
  type ModuleWithLessons,
  notFound,
  type OwnershipProofs,
  type RequestContext,
  requireAccess,
} from '@academy/contracts';
import { NoticeChannel, ServiceClient } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { isDeepStrictEqual } from 'node:util';
import { AccessService } from '../access/access.service';
import { AnswerCache } from '../caching/answer.cache';

/** By id, in order. */
export type Outlines = Map<string, ModuleOutline>;

export const isLocked = (module: ModuleOutline | undefined, actor: Actor) =>
  !decideAccess(actor, module).allowed;

/** The published course, kept in memory. It checks the lock on each call that names a module. */
@Injectable()
export class CourseService {
  private readonly cache = new AnswerCache<Outlines>(this.notices, 'modules', (context, lastSeen) =>
    this.loadOutlines(context, lastSeen),
  );
  /** Each module's answer, already serialised. It goes when its outline does. */
  private readonly jsonByOutline = new WeakMap<ModuleOutline, Promise<Buffer | undefined>>();

  constructor(
    private readonly services: ServiceClient,
    private readonly notices: NoticeChannel,
    private readonly access: AccessService,
  ) {}

  getOutlines(context: RequestContext): Promise<Outlines> {
    return this.cache.get(context);
  }

  async listIds(context: RequestContext): Promise<string[]> {
    return [...(await this.getOutlines(context)).keys()];
  }

  invalidateAfter<Answer>(edit: Promise<Answer>): Promise<Answer> {
    return this.cache.invalidateAfter(edit);
  }

  /** The module, if it exists and this learner may study it. */
  async getAccessibleOutline(
    moduleId: string,
    context: RequestContext<Actor>,
    proofs: OwnershipProofs,
  ): Promise<ModuleOutline> {
    const module = (await this.getOutlines(context)).get(moduleId);
    if (!module) throw notFound('Module');
    await this.requireOpen(module, context, proofs);
    return module;
  }

  /** What goes with no module is part of the full course. */
  async requireOpen(
    module: ModuleOutline | undefined,
    context: RequestContext<Actor>,
    proofs: OwnershipProofs,
  ): Promise<void> {
    if (!isLocked(module, context.actor)) return;
    const { actor } = await this.access.recheckEnrolment(context, proofs);
    requireAccess(actor, module);
  }

  /** The JSON of a `ModuleWithLessons`. */
  async getModuleJson(
    moduleId: string,
    context: RequestContext<Actor>,
    proofs: OwnershipProofs,
  ): Promise<Buffer> {
    const module = await this.getAccessibleOutline(moduleId, context, proofs);
    // Those who ask while it is being loaded share that work.
    const loading = this.jsonByOutline.get(module) ?? this.loadJson(module, context);
    this.jsonByOutline.set(module, loading);

    let json: Buffer | undefined;
    try {
      json = await loading;
    } finally {
      if (!json) this.jsonByOutline.delete(module);
    }
    if (json) return json;
    // It was edited meanwhile, and the new text may be under a lock that the old was not.
    this.cache.invalidate();
    return this.getModuleJson(moduleId, context, proofs);
  }

  /** Undefined if the module is no longer at this version. */
  private async loadJson(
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

  private async loadOutlines(context: RequestContext, lastSeen?: Outlines): Promise<Outlines> {
    const outlines = await this.services.call('catalogue.outlines', context, null);
    // An outline that stays the same object keeps its JSON.
    const reuseUnchanged = (outline: ModuleOutline) => {
      const before = lastSeen?.get(outline.id);
      return before && isDeepStrictEqual(before, outline) ? before : outline;
    };
    return new Map(outlines.map((each) => [each.id, reuseUnchanged(each)]));
  }
}
