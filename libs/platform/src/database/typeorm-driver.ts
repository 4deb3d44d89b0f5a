import type { Pool } from 'pg';
import { DataSource, getMetadataArgsStorage } from 'typeorm';
import type { Schema } from './database';
import { refuseSecondConnection } from './transaction';

interface ConnectionSource {
  connect(done: Parameters<Pool['connect']>[0]): void;
}

export function dataSource(pool: ConnectionSource, { name, migrations }: Schema) {
  return new DataSource({
    type: 'postgres',
    driver: sharedPoolDriver(pool),
    schema: name,
    entities: entitiesIn(name),
    migrations,
    installExtensions: false,
  }).initialize();
}

/** An entity joins its service by naming the schema: `@Entity({ schema, name })`. */
function entitiesIn(schema: string) {
  const tables = getMetadataArgsStorage().tables.filter((table) => table.schema === schema);
  return tables.map(({ target }) => target);
}

/** Lets a TypeORM data source borrow from a shared pool, where it would make and end its own. */
function sharedPoolDriver(pool: ConnectionSource): object {
  return {
    Pool: class {
      connect(done: Parameters<Pool['connect']>[0]): void {
        refuseSecondConnection();
        pool.connect(done);
      }

      on(): this {
        return this;
      }

      end(done: () => void): void {
        done();
      }
    },
  };
}
