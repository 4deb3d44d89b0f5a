import { Injectable } from '@nestjs/common';
import { Database } from '../database/database';
import type { ColumnMatch, RememberedMatches } from './column-matches';

/** The service needs the `createColumnMatches` migration. */
@Injectable()
export class ColumnMatchRepository {
  constructor(private readonly db: Database) {}

  async findAll(): Promise<RememberedMatches> {
    const rows = await this.db.query<ColumnMatch>(
      `select key, fields from ${this.db.schema}.column_matches`,
    );
    return new Map(rows.map(({ key, fields }) => [key, fields]));
  }

  async save({ key, fields }: ColumnMatch): Promise<void> {
    await this.db.query(
      `insert into ${this.db.schema}.column_matches (key, fields) values ($1, $2)
       on conflict (key) do update set fields = excluded.fields`,
      [key, JSON.stringify(fields)],
    );
  }
}
