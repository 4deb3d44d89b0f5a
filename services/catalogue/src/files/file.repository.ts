import {
  PIECE_BYTES,
  type FileRef,
  type PermittedCourses,
  type StoredFile,
} from '@academy/contracts';
import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';

/** All that is known of a file but its bytes. */
export interface FileDetails extends StoredFile {
  /** The stream of the module or template whose lock covers it. */
  owner: string;
  type: string;
}

/** A file that a release loaded from the course files has no name. */
export type FileRow = Omit<FileDetails, 'name'> & { name: string | null };

export interface FilePiece {
  type: string;
  /** Of the whole file. */
  size: number;
  base64: string;
}

const DETAILS = 'owner, id, type, name, octet_length(bytes) as size';

/** Videos and templates are kept in the database, where every replica and every backup has them. */
@Injectable()
export class FileRepository {
  constructor(private readonly db: Database) {}

  async exists({ owner, fileId }: FileRef): Promise<boolean> {
    const rows = await this.db.query('select 1 from catalogue.files where owner = $1 and id = $2', [
      owner,
      fileId,
    ]);
    return rows.length > 0;
  }

  async find({ owner, fileId }: FileRef): Promise<FileRow | undefined> {
    const [file] = await this.db.query<FileRow>(
      `select ${DETAILS} from catalogue.files where owner = $1 and id = $2`,
      [owner, fileId],
    );
    return file;
  }

  /**
   * The copies that these owners have, and the items of these courses. A file that an import has
   * staged is not found.
   */
  listCopies(fileId: string, owners: string[], courses: PermittedCourses): Promise<FileRow[]> {
    return this.db.query<FileRow>(
      `select ${DETAILS} from catalogue.files
       where id = $1 and owner not like 'import-%' and (
         $3::text[] is null or owner = any($2) or owner in (
           select 'module-' || m.id from catalogue.modules m where m.course_id = any($3)
           union all
           select 'template-' || r.id from catalogue.resources r
           where r.kind = 'template' and r.course_id = any($3)
         )
       )
       order by owner`,
      [fileId, owners, courses === 'all' ? null : courses],
    );
  }

  async findBytes({ owner, fileId }: FileRef): Promise<Buffer | undefined> {
    const [file] = await this.db.query<{ bytes: Buffer }>(
      'select bytes from catalogue.files where owner = $1 and id = $2',
      [owner, fileId],
    );
    return file?.bytes;
  }

  async findPiece({ owner, fileId }: FileRef, offset: number): Promise<FilePiece | undefined> {
    const [piece] = await this.db.query<FilePiece>(
      `select type, octet_length(bytes) as size,
         encode(substring(bytes from $3::int + 1 for $4::int), 'base64') as base64
       from catalogue.files where owner = $1 and id = $2`,
      [owner, fileId, offset, PIECE_BYTES],
    );
    return piece;
  }

  async create(file: FileDetails, uploadedAt: Date | null, bytes: Buffer): Promise<void> {
    await this.db.query(
      `insert into catalogue.files (owner, id, name, type, uploaded_at, bytes)
       values ($1, $2, $3, $4, $5, $6) on conflict do nothing`,
      [file.owner, file.id, file.name, file.type, uploadedAt, bytes],
    );
  }

  /** False if the owner has no such file. */
  async updateDetails(file: FileDetails, uploadedAt: Date | null): Promise<boolean> {
    const rows = await this.db.query(
      `update catalogue.files set name = $3, type = $4, uploaded_at = $5
       where owner = $1 and id = $2 returning id`,
      [file.owner, file.id, file.name, file.type, uploadedAt],
    );
    return rows.length > 0;
  }

  async updateNamesAndTypes(files: FileDetails[]): Promise<void> {
    const listed = files.map(({ owner, id, name, type }) => ({ owner, id, name, type }));
    await this.db.query(
      `update catalogue.files set name = listed.name, type = listed.type
       from json_to_recordset($1) as listed (owner text, id text, name text, type text)
       where files.owner = listed.owner and files.id = listed.id
         and (files.name, files.type) is distinct from (listed.name, listed.type)`,
      [JSON.stringify(listed)],
    );
  }

  /** A file keeps the prefix if the owner without it has that file already. */
  async removeOwnerPrefix(prefix: string): Promise<void> {
    await this.db.query(
      `update catalogue.files set owner = substr(owner, length($1) + 1)
       where starts_with(owner, $1) and not exists (
         select from catalogue.files as kept
         where kept.owner = substr(files.owner, length($1) + 1) and kept.id = files.id
       )`,
      [prefix],
    );
  }

  async copy({ owner, fileId }: FileRef, newOwner: string): Promise<void> {
    await this.db.query(
      `insert into catalogue.files (owner, id, type, bytes, name)
       select $1, id, type, bytes, name from catalogue.files where owner = $2 and id = $3
       on conflict (owner, id) do update set name = excluded.name, type = excluded.type`,
      [newOwner, owner, fileId],
    );
  }

  async delete({ owner, fileId }: FileRef): Promise<void> {
    await this.db.query('delete from catalogue.files where owner = $1 and id = $2', [
      owner,
      fileId,
    ]);
  }

  /** The modules and templates that have files, and were deleted. */
  listDeletedOwners(): Promise<{ kind: 'module' | 'template'; id: string }[]> {
    return this.db.query(
      `select split_part(owner, '-', 1) as kind, substr(owner, strpos(owner, '-') + 1) as id
       from catalogue.files where owner ~ '^(module|template)-'
       except select 'module', id from catalogue.modules
       except select kind, id from catalogue.resources`,
    );
  }

  async deleteByOwners(owners: string[]): Promise<void> {
    await this.db.query('delete from catalogue.files where owner = any($1)', [owners]);
  }

  async deleteUploadedBefore(ownerPrefix: string, time: Date): Promise<void> {
    await this.db.query(
      'delete from catalogue.files where starts_with(owner, $1) and uploaded_at < $2',
      [ownerPrefix, time],
    );
  }
}
