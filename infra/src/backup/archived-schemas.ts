import { fromNewerVersion, type Schema } from '@academy/platform';
import type { Header } from './archive';

/** The schemas as they were after these migrations. Refuses any that this version does not have. */
export function archivedSchemas(migrations: Header['migrations'], schemas: Schema[]): Schema[] {
  return Object.entries(migrations).map(([name, applied]) => {
    const schema = schemas.find((each) => each.name === name);
    if (!schema) throw fromNewerVersion(`the service ${name}`);

    const known = new Map(schema.migrations.map((each) => [new each().name, each]));
    return {
      ...schema,
      migrations: applied.map((migration) => {
        const found = known.get(migration);
        if (!found) throw fromNewerVersion(migration);
        return found;
      }),
    };
  });
}
