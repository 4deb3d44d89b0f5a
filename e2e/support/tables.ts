import { FeatureRegistry } from '@academy/event-sourcing';
import { SERVICES, withIdleService } from '@academy/infra';
import { Database, readSettings } from '@academy/platform';
import { silentLog } from '@academy/testing';

/** Finding them builds every service, so it is done once. */
let projectionTables;

/** Every row of every projection by table, in an order that does not depend on how they were written. */
export async function projectedRows(pool) {
  projectionTables ??= await listProjectionTables(pool);
  const rows = {};
  for (const table of projectionTables) {
    const result = await pool.query(`select t::text as row from ${table} t order by 1`);
    rows[table] = result.rows.map(({ row }) => row);
  }
  return rows;
}

async function listProjectionTables(pool) {
  const tables = [];
  for (const service of SERVICES) {
    const db = await Database.open(pool, service);
    await withIdleService(service, { db, settings: readSettings({}), log: silentLog }, (app) => {
      for (const projection of app.get(FeatureRegistry).projections) {
        tables.push(...projection.tables);
      }
    });
  }
  return tables;
}
