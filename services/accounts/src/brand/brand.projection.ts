import type { Projection } from '@academy/event-sourcing';
import { AcademyName, Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';

/** A copy of the academy's name, which the catalogue owns. */
export const brand: Projection = {
  name: 'brand',
  version: 1,
  tables: ['accounts.brand'],
  on: {
    'academy.catalogue.resource-saved.v1': async ({ data, streamversion }, db) => {
      if (data.kind !== 'text' || data.id !== 'brand' || !('name' in data.value)) return;
      await db.query(
        `insert into accounts.brand as old (name, version) values ($1, $2)
         on conflict (id) do update set name = $1, version = $2 where old.version < $2`,
        [data.value.name, streamversion],
      );
    },
  },
};

@Injectable()
class CopiedName extends AcademyName {
  constructor(private readonly db: Database) {
    super();
  }

  override async read(): Promise<string> {
    const [row] = await this.db.query<{ name: string }>('select name from accounts.brand');
    return row?.name ?? super.read();
  }
}

export const nameInMail = { provide: AcademyName, useClass: CopiedName };
