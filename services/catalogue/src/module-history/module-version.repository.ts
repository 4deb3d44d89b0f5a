import type { Paging } from '@academy/contracts';
import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { ModuleVersionEntity } from './module-version.entity';

@Injectable()
export class ModuleVersionRepository {
  constructor(private readonly db: Database) {}

  /** Newest first. */
  listByModule(moduleId: string, { limit, offset }: Paging): Promise<ModuleVersionEntity[]> {
    return this.db
      .repository(ModuleVersionEntity)
      .find({ where: { moduleId }, order: { version: 'DESC' }, take: limit, skip: offset });
  }

  async create(version: ModuleVersionEntity): Promise<void> {
    await this.db.repository(ModuleVersionEntity).insert(version);
  }
}
