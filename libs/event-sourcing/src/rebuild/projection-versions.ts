import { fromNewerVersion, type Database } from '@academy/platform';
import type { AnyProjection } from '../features/projection';

/** Those whose tables were filled by an older version of their code, or not at all. */
export async function findOutdated(
  db: Database,
  projections: AnyProjection[],
): Promise<AnyProjection[]> {
  const rows = await db.query<{ name: string; version: number }>(
    `select name, version from ${db.schema}.projection_versions`,
  );
  const stored = new Map(rows.map(({ name, version }) => [name, version]));
  const getStoredVersion = ({ name }: AnyProjection) => stored.get(name) ?? 0;

  const newer = projections.find((each) => getStoredVersion(each) > each.version);
  if (newer) throw fromNewerVersion(`the projection ${db.schema}.${newer.name}`);
  return projections.filter((each) => getStoredVersion(each) < each.version);
}

export async function saveVersion(db: Database, { name, version }: AnyProjection): Promise<void> {
  await db.query(
    `insert into ${db.schema}.projection_versions (name, version) values ($1, $2)
     on conflict (name) do update set version = $2`,
    [name, version],
  );
}
