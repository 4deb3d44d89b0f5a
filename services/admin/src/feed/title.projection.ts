import { withoutSideComments } from '@academy/contracts/markdown';
import type { Projection } from '@academy/event-sourcing';
import type { Database } from '@academy/platform';

/** A module's own title is under the section ''. None is ever removed, as late events may need it. */
export const titles: Projection = {
  name: 'titles',
  version: 1,
  tables: ['admin.titles'],
  on: {
    'academy.catalogue.module-published.v1'({ data: { module } }, db) {
      const parts = [{ id: '', title: module.title }, ...module.content.sections];
      return db.query(
        `insert into admin.titles select $1, * from unnest($2::text[], $3::text[])
         on conflict (module_id, section_id) do update set title = excluded.title`,
        [module.id, parts.map(({ id }) => id), parts.map(({ title }) => title)],
      );
    },
  },
};

export type TitleOf = (moduleId: string, sectionId?: string) => string | undefined;

export async function titlesIn(db: Database, moduleIds: string[]): Promise<TitleOf> {
  const rows = await db.query<{ key: string; title: string }>(
    `select module_id || '/' || section_id as key, title from admin.titles where module_id = any($1)`,
    [moduleIds],
  );
  const known = new Map(rows.map(({ key, title }) => [key, withoutSideComments(title)]));
  return (moduleId, sectionId = '') => known.get(`${moduleId}/${sectionId}`);
}
