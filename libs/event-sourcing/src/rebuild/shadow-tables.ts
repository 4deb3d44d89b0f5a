import type { Database } from '@academy/platform';

/** Ends the name of a table that a rebuild is filling. */
export const SHADOW_SUFFIX = '__next';

const toShadowName = (table: string) => table + SHADOW_SUFFIX;

/** Pairs each index of the shadow with the live table's, by their definitions without the names. */
const INDEX_RENAMES = `
  with indexes as (
    select indrelid, indexrelid::regclass::text as qualified_name, relname,
      indisunique || substring(pg_get_indexdef(indexrelid) from ' USING .*') as definition
    from pg_index join pg_class on pg_class.oid = indexrelid
    where indrelid in (to_regclass($1), to_regclass($2))
  )
  select format('alter index %s rename to %I', shadow.qualified_name, live.relname) as statement
  from indexes live join indexes shadow using (definition)
  where live.indrelid = to_regclass($1) and shadow.indrelid = to_regclass($2)`;

/** Empty twins of a projection's tables, which are filled while the live ones stay in use. */
export class ShadowTables {
  /** Finds a live table's name in SQL, also in quotes, as TypeORM writes it. */
  private readonly liveNames: RegExp;

  constructor(
    private readonly db: Database,
    private readonly tables: readonly string[],
  ) {
    const names = tables.map((table) => `"?${table.replace('.', '"?\\."?')}"?`);
    this.liveNames = new RegExp(`(?<![\\w."])(${names.join('|')})(?![\\w"])`, 'g');
  }

  /** Also removes what an interrupted rebuild has left. */
  async create(): Promise<void> {
    for (const table of this.tables) {
      await this.db.query(`drop table if exists ${toShadowName(table)}`);
      await this.db.query(`create table ${toShadowName(table)} (like ${table} including all)`);
    }
  }

  /** Has `work` read and write the shadows wherever its SQL names a live table. */
  redirectSql(work: () => Promise<void>): Promise<void> {
    const toShadows = (sql: string) =>
      sql.replace(this.liveNames, (table) => toShadowName(table.replaceAll('"', '')));
    return this.db.withRewrittenSql(toShadows, work);
  }

  async analyze(): Promise<void> {
    await this.db.query(`analyze ${this.tables.map(toShadowName).join()}`);
  }

  async lockLiveTables(): Promise<void> {
    await this.db.query(`lock table ${this.tables.join()} in access exclusive mode`);
  }

  /** Indexes keep their names, since a later migration may use them. */
  async replaceLiveTables(): Promise<void> {
    for (const table of this.tables) {
      const [, name] = table.split('.');
      const renames = await this.db.query<{ statement: string }>(INDEX_RENAMES, [
        table,
        toShadowName(table),
      ]);
      await this.db.query(`drop table ${table}`);
      await this.db.query(`alter table ${toShadowName(table)} rename to ${name}`);
      for (const { statement } of renames) await this.db.query(statement);
    }
  }
}
