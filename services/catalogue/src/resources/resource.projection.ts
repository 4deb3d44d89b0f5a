import type { Projection } from '@academy/event-sourcing';

export const resourceRows: Projection = {
  name: 'resources',
  version: 1,
  tables: ['catalogue.resources'],
  on: {
    'academy.catalogue.resource-saved.v1': ({ data, streamversion }, db) =>
      db.query(
        `insert into catalogue.resources values ($1, $2, $3, $4, $5, $6) on conflict (kind, id)
         do update set position = $3, author = $4, value = $5, version = $6`,
        [data.kind, data.id, data.position, data.author, data.value, streamversion],
      ),
    'academy.catalogue.resource-deleted.v1': ({ data: { kind, id } }, db) =>
      db.query('delete from catalogue.resources where kind = $1 and id = $2', [kind, id]),
  },
};
