import { SERVICES } from '@academy/infra';

export const PROJECTION_TABLES = SERVICES.flatMap(({ projections }) => projections).flatMap(
  ({ tables }) => tables,
);

/** Every row of every projection, in an order that does not depend on how they were written. */
export async function projectedRows(pool) {
  const rows = {};
  for (const table of PROJECTION_TABLES) {
    const result = await pool.query(`select t::text as row from ${table} t order by 1`);
    rows[table] = result.rows.map(({ row }) => row);
  }
  return rows;
}
