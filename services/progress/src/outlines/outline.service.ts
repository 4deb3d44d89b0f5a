import {
  type Actor,
  decideAccess,
  type ModuleRef,
  notFound,
  PENDING_COURSE,
} from '@academy/contracts';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { withoutAuthorComments, type Outline } from './outline';
import { OutlineRepository } from './outline.repository';
import { waitForCopy } from './wait-for-copy';

/** This service's copy of the catalogue, which lags behind it by a moment. */
@Injectable()
export class OutlineService {
  /** A version never changes, so nothing here goes stale. */
  private readonly cache = new LRUCache<string, Outline>({ max: 500 });

  constructor(private readonly repository: OutlineRepository) {}

  /** Exactly this version, waiting briefly for it. If it may have to wait, hold no transaction. */
  async getVersion(ref: ModuleRef): Promise<Outline> {
    const key = `${ref.moduleId} ${ref.version}`;
    const cached = this.cache.get(key);
    if (cached) return cached;

    const outline = withoutAuthorComments(await waitForCopy(() => this.repository.find(ref)));
    this.cache.set(key, outline);
    return outline;
  }

  /** The last version that was published, and whether the module has been taken down since. */
  async getNewest(moduleId: string): Promise<Outline & { withdrawn: boolean }> {
    const newest = await this.repository.findNewestVersion(moduleId);
    if (!newest) throw notFound('Module');
    return { ...(await this.getVersion(newest)), withdrawn: newest.withdrawn };
  }

  /** The course as it stands. */
  async listPublished(): Promise<Outline[]> {
    const outlines = [];
    for (const newest of await this.repository.listNewestVersions()) {
      if (!newest.withdrawn) outlines.push(await this.getVersion(newest));
    }
    return outlines;
  }

  async listOpenTo(actor: Actor): Promise<Outline[]> {
    const published = await this.listPublished();
    return published.filter((outline) => decideAccess(actor, PENDING_COURSE, outline).allowed);
  }
}
