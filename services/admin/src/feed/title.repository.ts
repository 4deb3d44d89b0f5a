import { withoutSideComments } from '@academy/contracts/markdown';
import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';

export type FindTitle = (moduleId: string, sectionId?: string) => string | undefined;

/** A module's own title is under the section ''. */
@Injectable()
export class TitleRepository {
  constructor(private readonly db: Database) {}

  async save(
    moduleId: string,
    moduleTitle: string,
    sections: { id: string; title: string }[],
  ): Promise<void> {
    const parts = [{ id: '', title: moduleTitle }, ...sections];
    await this.db.query(
      `insert into admin.titles (module_id, section_id, title)
       select $1, id, title from unnest($2::text[], $3::text[]) as parts (id, title)
       on conflict (module_id, section_id) do update set title = excluded.title`,
      [moduleId, parts.map(({ id }) => id), parts.map(({ title }) => title)],
    );
  }

  async load(moduleIds: string[]): Promise<FindTitle> {
    const rows = await this.db.query<{ key: string; title: string }>(
      `select module_id || '/' || section_id as key, title from admin.titles where module_id = any($1)`,
      [moduleIds],
    );
    const known = new Map(rows.map(({ key, title }) => [key, withoutSideComments(title)]));
    return (moduleId, sectionId = '') => known.get(`${moduleId}/${sectionId}`);
  }
}
