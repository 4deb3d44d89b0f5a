import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { DeletedModuleEntity } from './deleted-module.entity';

@Injectable()
export class DeletedModuleRepository {
  constructor(private readonly db: Database) {}

  async add(moduleId: string, deletedAt: Date): Promise<void> {
    await this.db.repository(DeletedModuleEntity).insert({ moduleId, deletedAt });
  }

  async remove(moduleId: string): Promise<void> {
    await this.db.repository(DeletedModuleEntity).delete({ moduleId });
  }
}
