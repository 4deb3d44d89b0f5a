import type { Tool } from '@academy/contracts';
import {
  titleWithoutComments,
  withoutHtmlComments,
  withoutSideComments,
} from '@academy/contracts/markdown';
import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import type { ModuleSource } from './module-source';

export interface SourceVersion {
  kind: 'module' | 'tool' | 'answer';
  id: string;
  version: number;
}

/** With the staff's saved answers, so that one query tells whether an index is up to date. */
const VERSIONS = `select kind, id, version from mentor.sources where course_id = $1
  union all select 'answer', id::text, version from mentor.saved_answers where course_id = $1`;

/** The mentor's copy of the catalogue. A lesson loses its comments later, in `splitPassages`. */
@Injectable()
export class SourceRepository {
  constructor(private readonly db: Database) {}

  /** It changes whenever `listVersions` would, and costs far less to read. */
  async readDigest(courseId: string): Promise<string | null> {
    const [row] = await this.db.query<{ digest: string | null }>(
      `select md5(string_agg(kind || id || ':' || version, ' ' order by id collate "C", kind)) as digest
       from (${VERSIONS}) versions`,
      [courseId],
    );
    return row?.digest ?? null;
  }

  listVersions(courseId: string): Promise<SourceVersion[]> {
    return this.db.query(`${VERSIONS} order by id`, [courseId]);
  }

  async findModule(
    id: string,
    courseId: string,
  ): Promise<{ version: number; value: ModuleSource } | undefined> {
    const [row] = await this.db.query<{ version: number; value: ModuleSource }>(
      "select version, value from mentor.sources where kind = 'module' and id = $1 and course_id = $2",
      [id, courseId],
    );
    if (!row) return undefined;
    row.value.title = withoutSideComments(row.value.title);
    row.value.sections = row.value.sections.map(titleWithoutComments);
    row.value.description = withoutHtmlComments(row.value.description);
    row.value.objectives = row.value.objectives.map(withoutHtmlComments).filter(Boolean);
    return row;
  }

  async listTools(courseId: string): Promise<{ id: string; version: number; value: Tool }[]> {
    const rows = await this.db.query<{ id: string; version: number; value: Tool }>(
      "select id, version, value from mentor.sources where kind = 'tool' and course_id = $1 order by id",
      [courseId],
    );
    for (const { value } of rows) value.description = withoutHtmlComments(value.description);
    return rows;
  }

  async save(
    kind: 'module' | 'tool',
    courseId: string,
    version: number,
    value: ModuleSource | Tool,
  ): Promise<void> {
    await this.db.query(
      `insert into mentor.sources (kind, id, version, value, course_id) values ($1, $2, $3, $4, $5)
       on conflict (kind, id) do update set version = $3, value = $4, course_id = $5`,
      [kind, value.id, version, value, courseId],
    );
  }

  async delete(kind: string, id: string): Promise<void> {
    await this.db.query('delete from mentor.sources where kind = $1 and id = $2', [kind, id]);
  }
}
