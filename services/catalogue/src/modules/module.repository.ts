import type { Module } from '@academy/contracts';
import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { ModuleEntity } from './module.entity';

@Injectable()
export class ModuleRepository {
  constructor(private readonly db: Database) {}

  /** In the course's order, with the drafts. */
  list(): Promise<ModuleEntity[]> {
    return this.db
      .repository(ModuleEntity)
      .find({ order: { moduleNumber: 'ASC', createdAt: 'ASC', id: 'ASC' } });
  }

  /** In the course's order. */
  listPublishedVersions(): Promise<Pick<Module, 'id' | 'version'>[]> {
    return this.db.query(
      `select id, (outline->>'version')::integer as version from catalogue.modules
       where status = 'published' order by module_number, created_at, id`,
    );
  }

  async findHighestNumber(): Promise<number> {
    return (await this.db.repository(ModuleEntity).maximum('moduleNumber')) ?? 0;
  }

  /** A module that is already there keeps its `createdAt`. */
  async save(module: ModuleEntity): Promise<void> {
    await this.db.repository(ModuleEntity).upsert(module, ['id']);
  }

  async delete(id: string): Promise<void> {
    await this.db.repository(ModuleEntity).delete(id);
  }
}
