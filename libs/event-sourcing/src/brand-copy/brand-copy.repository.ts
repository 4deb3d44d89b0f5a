import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';

@Injectable()
export class BrandCopyRepository {
  readonly table = `${this.db.schema}.brand`;

  constructor(private readonly db: Database) {}

  async findName(): Promise<string | undefined> {
    const [row] = await this.db.query<{ name: string }>(`select name from ${this.table}`);
    return row?.name;
  }

  /** Shows a name that `catalogue` is about to save. That event then takes its place. */
  async anticipateName(name: string): Promise<void> {
    await this.db.query(`update ${this.table} set name = $1`, [name]);
  }

  /** A later version that is already there stays. */
  async saveName(name: string, version: number): Promise<void> {
    await this.db.query(
      `insert into ${this.table} as old (name, version) values ($1, $2)
       on conflict (id) do update set name = $1, version = $2 where old.version < $2`,
      [name, version],
    );
  }
}
