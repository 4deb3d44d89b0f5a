import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';

@Injectable()
export class BrandRepository {
  constructor(private readonly db: Database) {}

  async findName(): Promise<string | undefined> {
    const [row] = await this.db.query<{ name: string }>('select name from accounts.brand');
    return row?.name;
  }

  /** A later version that is already there stays. */
  async saveName(name: string, version: number): Promise<void> {
    await this.db.query(
      `insert into accounts.brand as old (name, version) values ($1, $2)
       on conflict (id) do update set name = $1, version = $2 where old.version < $2`,
      [name, version],
    );
  }
}
