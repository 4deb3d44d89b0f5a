import {
  decideAccess,
  notFound,
  unavailable,
  type Actor,
  type ModuleRef,
} from '@academy/contracts';
import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { setTimeout as sleep } from 'node:timers/promises';
import { forLearners, type Outline } from './outline';

const WAIT_MS = 3000;
const POLL_MS = 25;

/** This service's copy of the catalogue, which lags behind it by a moment. */
@Injectable()
export class Outlines {
  /** A version never changes, so nothing here goes stale. */
  private readonly versions = new LRUCache<string, Outline>({ max: 500 });

  constructor(private readonly db: Database) {}

  /** Exactly this version, waiting briefly for it. If it may have to wait, hold no transaction. */
  async at({ moduleId, version }: ModuleRef): Promise<Outline> {
    const key = `${moduleId} ${version}`;
    const cached = this.versions.get(key);
    if (cached) return cached;

    const deadline = performance.now() + WAIT_MS;
    while (performance.now() < deadline) {
      const [row] = await this.db.query<{ outline: Outline }>(
        'select outline from progress.outlines where module_id = $1 and version = $2',
        [moduleId, version],
      );
      if (row) {
        const outline = forLearners(row.outline);
        this.versions.set(key, outline);
        return outline;
      }
      await sleep(POLL_MS);
    }
    throw unavailable();
  }

  /** The course as it stands. */
  async published(): Promise<Outline[]> {
    const newest = await this.db.query<ModuleRef & { withdrawn: boolean }>(
      `select distinct on (module_id) module_id as "moduleId", version, withdrawn
       from progress.outlines order by module_id, version desc`,
    );
    const outlines = [];
    for (const module of newest) if (!module.withdrawn) outlines.push(await this.at(module));
    return outlines;
  }

  async openTo(actor: Actor): Promise<Outline[]> {
    return (await this.published()).filter((outline) => decideAccess(actor, outline).allowed);
  }

  /** The last version that was published, and whether the module has been taken down since. */
  async newest(moduleId: string): Promise<Outline & { withdrawn: boolean }> {
    const [row] = await this.db.query<{ version: number; withdrawn: boolean }>(
      `select version, withdrawn from progress.outlines where module_id = $1
       order by version desc limit 1`,
      [moduleId],
    );
    if (!row) throw notFound('Module');
    return { ...(await this.at({ moduleId, version: row.version })), withdrawn: row.withdrawn };
  }
}
