import { MAIN_COURSE_ID } from '@academy/contracts';
import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import type { Calibration } from '../search/calibration';
import type { PackedVectors } from '../search/vectors';

/** Any edit of a course's lessons or saved answers changes its digest. */
export interface CourseDigest {
  courseId: string;
  digest: string;
}

interface VectorRow {
  hash: string;
  vectors: Uint8Array;
}

/** What the embedding model has computed. All of it can be computed again from the lessons. */
@Injectable()
export class VectorRepository {
  constructor(private readonly db: Database) {}

  /** Takes a copy of any that only another course has, as after a course was copied. */
  async findVectors(courseId: string, hashes: string[]): Promise<Map<string, PackedVectors>> {
    const rows = await this.db.query<VectorRow>(
      'select hash, vectors from mentor.vectors where course_id = $1 and hash = any($2)',
      [courseId, hashes],
    );
    const missing = hashes.filter((hash) => !rows.some((row) => row.hash === hash));
    if (missing.length > 0) {
      const copies = await this.db.query<VectorRow>(
        `insert into mentor.vectors (course_id, hash, vectors)
         select distinct on (hash) $1, hash, vectors from mentor.vectors where hash = any($2) order by hash
         on conflict do nothing returning hash, vectors`,
        [courseId, missing],
      );
      rows.push(...copies);
    }
    return new Map(rows.map(({ hash, vectors }) => [hash, new Int8Array(vectors)]));
  }

  async saveVectors(courseId: string, byHash: Map<string, PackedVectors>): Promise<void> {
    const encoded = [...byHash.values()].map((packed) => Buffer.from(packed).toString('base64'));
    await this.db.query(
      `insert into mentor.vectors (course_id, hash, vectors)
       select $1, hash, decode(encoded, 'base64') from unnest($2::text[], $3::text[]) as t (hash, encoded)
       order by hash
       on conflict do nothing`,
      [courseId, [...byHash.keys()], encoded],
    );
  }

  async findCalibration(courseId: string, modelId: string): Promise<Calibration | undefined> {
    const [row] = await this.db.query<{ calibration: Calibration }>(
      'select calibration from mentor.embedded_courses where course_id = $1 and model_id = $2',
      [courseId, modelId],
    );
    return row?.calibration;
  }

  /** The digest says which state of the course is wholly embedded, if that is known. */
  async saveCalibration(
    courseId: string,
    modelId: string,
    calibration: Calibration,
    digest: string | null,
  ): Promise<void> {
    await this.db.query(
      `insert into mentor.embedded_courses (course_id, model_id, calibration, digest)
       values ($1, $2, $3, $4)
       on conflict (course_id) do update set model_id = $2, calibration = $3, digest = $4`,
      [courseId, modelId, calibration, digest],
    );
  }

  /** The courses that this model has not embedded as they now are, the main one first. */
  listWaiting(modelId: string): Promise<CourseDigest[]> {
    return this.db.query(
      `select course_id as "courseId", current.digest
       from (
         select course_id, md5(string_agg(id || ':' || version, ' ' order by id)) as digest
         from (
           select course_id, id, version from mentor.sources where kind = 'module'
           union all select course_id, id::text, version from mentor.saved_answers
         ) texts
         group by course_id
       ) current left join mentor.embedded_courses done using (course_id)
       where done.digest is distinct from current.digest or done.model_id <> $1
       order by course_id <> $2, course_id`,
      [modelId, MAIN_COURSE_ID],
    );
  }

  /** Deletes the course's other vectors, and gives the hashes that it had. */
  async keepOnly(courseId: string, inUse: Set<string>): Promise<Set<string>> {
    const rows = await this.db.query<{ hash: string }>(
      'select hash from mentor.vectors where course_id = $1',
      [courseId],
    );
    await this.db.query('delete from mentor.vectors where course_id = $1 and hash = any($2)', [
      courseId,
      rows.map(({ hash }) => hash).filter((hash) => !inUse.has(hash)),
    ]);
    return new Set(rows.map(({ hash }) => hash));
  }

  /** Of the courses that have nothing published any more. */
  async deleteAbandoned(): Promise<void> {
    await this.db.query(
      `with gone as (
         delete from mentor.embedded_courses done
         where not exists (select from mentor.sources where course_id = done.course_id and kind = 'module')
           and not exists (select from mentor.saved_answers where course_id = done.course_id)
         returning course_id
       )
       delete from mentor.vectors where course_id in (select course_id from gone)`,
    );
  }
}
