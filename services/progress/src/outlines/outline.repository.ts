import type { ModuleRef } from '@academy/contracts';
import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import type { Outline } from './outline';

/** The last version of a module that was published. */
interface NewestVersion extends ModuleRef {
  /** The module has since been made a draft, or deleted. */
  withdrawn: boolean;
}

@Injectable()
export class OutlineRepository {
  constructor(private readonly db: Database) {}

  async find({ moduleId, version }: ModuleRef): Promise<Outline | undefined> {
    const [row] = await this.db.query<{ outline: Outline }>(
      'select outline from progress.outlines where module_id = $1 and version = $2',
      [moduleId, version],
    );
    return row?.outline;
  }

  async findNewestVersion(moduleId: string): Promise<NewestVersion | undefined> {
    const [newest] = await this.db.query<NewestVersion>(
      `select module_id as "moduleId", version, withdrawn from progress.outlines
       where module_id = $1 order by version desc limit 1`,
      [moduleId],
    );
    return newest;
  }

  async create(outline: Outline, version: number): Promise<void> {
    await this.db.query(
      'insert into progress.outlines (module_id, version, outline) values ($1, $2, $3)',
      [outline.moduleId, version, outline],
    );
  }

  async withdraw(moduleId: string): Promise<void> {
    await this.db.query('update progress.outlines set withdrawn = true where module_id = $1', [
      moduleId,
    ]);
  }
}
