import type { Resource, ResourceRef, ResourceVersion, ToolInput } from '@academy/contracts';
import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';

/** In SQL, since the type of a row's `value` depends on its `kind`, which an entity cannot say. */
@Injectable()
export class ResourceRepository {
  constructor(private readonly db: Database) {}

  list(): Promise<ResourceVersion[]> {
    return this.db.query<ResourceVersion>(
      'select kind, id, position, author, value from catalogue.resources order by position, id',
    );
  }

  /** Each value also has its item's version. */
  listWithVersions(): Promise<Resource[]> {
    return this.db.query<Resource>(
      `select kind, id, value || jsonb_build_object('version', version) as value
       from catalogue.resources order by position, id`,
    );
  }

  listTools(): Promise<{ id: string; value: ToolInput }[]> {
    return this.db.query(
      "select id, value from catalogue.resources where kind = 'tool' order by position, id",
    );
  }

  async findLastPosition(): Promise<number> {
    const [row] = await this.db.query<{ position: number | null }>(
      'select max(position) as position from catalogue.resources',
    );
    return row?.position ?? 0;
  }

  async save(resource: ResourceVersion, version: number): Promise<void> {
    const { kind, id, position, author, value } = resource;
    await this.db.query(
      `insert into catalogue.resources (kind, id, position, author, value, version)
       values ($1, $2, $3, $4, $5, $6) on conflict (kind, id)
       do update set position = $3, author = $4, value = $5, version = $6`,
      [kind, id, position, author, value, version],
    );
  }

  async delete({ kind, id }: ResourceRef): Promise<void> {
    await this.db.query('delete from catalogue.resources where kind = $1 and id = $2', [kind, id]);
  }
}
