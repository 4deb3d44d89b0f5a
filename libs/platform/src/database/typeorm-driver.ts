import type { Pool } from 'pg';
import { refuseSecondConnection } from './transaction';

/** Lets a TypeORM data source borrow from a shared pool, where it would make and end its own. */
export function borrowingDriver(pool: Pool): object {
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
