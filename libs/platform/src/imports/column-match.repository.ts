import type { Queries } from '../database/database';
import type { Match } from './table-shape';

export interface ColumnMatch {
  key: string;
  fields: Match<string>;
}

export class ColumnMatchRepository {
  constructor(private readonly db: Queries) {}

  list(): Promise<ColumnMatch[]> {
    return this.db.query<ColumnMatch>(`select key, fields from ${this.db.schema}.column_matches`);
  }

  async save({ key, fields }: ColumnMatch): Promise<void> {
    await this.db.query(
      `insert into ${this.db.schema}.column_matches (key, fields) values ($1, $2)
       on conflict (key) do update set fields = excluded.fields`,
      [key, JSON.stringify(fields)],
    );
  }
}
