import { SHADOW_SUFFIX } from '@academy/event-sourcing';
import type { Pool, PoolClient } from 'pg';

interface Named {
  name: string;
  /** Quoted, if it needs to be. That depends on PostgreSQL's version, so an archive has `name`. */
  sql: string;
}

export interface Column extends Named {
  type: string;
}

export interface Table extends Named {
  columns: Column[];
}

export const joinSqlNames = (items: Named[]) => items.map(({ sql }) => sql).join();

/**
 * The tables of these schemas, from PostgreSQL's own catalogue. It leaves out unlogged tables, which
 * any crash empties, those of an unfinished rebuild, and generated columns, which the database works
 * out again.
 */
export async function listTables(client: Pool | PoolClient, schemas: string[]): Promise<Table[]> {
  const { rows } = await client.query<Table>(
    `select nspname || '.' || relname as name, format('%I.%I', nspname, relname) as sql,
       json_agg(
         json_build_object(
           'name', attname, 'sql', quote_ident(attname), 'type', format_type(atttypid, atttypmod)
         ) order by attnum
       ) as columns
     from pg_class
     join pg_namespace on pg_namespace.oid = relnamespace
     join pg_attribute on attrelid = pg_class.oid
     where nspname = any($1) and relkind = 'r' and relpersistence = 'p'
       and right(relname, length($2)) <> $2
       and attnum > 0 and not attisdropped and attgenerated = ''
     group by nspname, relname order by nspname, relname`,
    [schemas, SHADOW_SUFFIX],
  );
  return rows;
}
