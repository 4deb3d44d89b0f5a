import type { Pool } from 'pg';

export interface ServerInfo {
  version: number;
  encoding: string;
  isReadOnly: boolean;
  hasSchemas: boolean;
  mostConnections: number;
}

/** A limit of -1 is none. */
const SERVER_INFO = `
  select current_setting('server_version_num')::int / 10000 as version,
    current_setting('server_encoding') as encoding,
    current_setting('transaction_read_only')::boolean as "isReadOnly",
    has_database_privilege(current_database(), 'create') or (
      select count(*) = cardinality($1::text[]) from pg_namespace
      where nspname = any($1) and has_schema_privilege(oid, 'create')
    ) as "hasSchemas",
    least(
      current_setting('max_connections')::int - current_setting('superuser_reserved_connections')::int,
      (select nullif(rolconnlimit, -1) from pg_roles where rolname = session_user),
      (select nullif(datconnlimit, -1) from pg_database where datname = current_database())
    ) as "mostConnections"`;

/** What the doctor reads about a database, which may not have been migrated yet. */
export class DiagnosticsRepository {
  constructor(private readonly pool: Pool) {}

  async readServerInfo(schemas: string[]): Promise<ServerInfo> {
    const [info] = (await this.pool.query<ServerInfo>(SERVER_INFO, [schemas])).rows;
    if (!info) throw new Error('PostgreSQL did not describe itself');
    return info;
  }

  async listAppliedMigrations(schema: string): Promise<string[]> {
    const table = `${schema}.migrations`;
    const found = await this.pool.query('select 1 where to_regclass($1) is not null', [table]);
    if (found.rows.length === 0) return [];
    const { rows } = await this.pool.query<{ name: string }>(`select name from ${table}`);
    return rows.map(({ name }) => name);
  }
}
