import { invalid, PUBLIC_FILES, type StoredFile } from '@academy/contracts';
import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import type { CourseFile } from '../course-files/course-file';
import { nameFor } from './formats';
import { fileIn, templateIn, UNCLAIMED } from './links';

export type FileDetails = Omit<CourseFile, 'read'>;

/** Videos and templates are kept in the database, where every replica and every backup has them. */
@Injectable()
export class Files {
  constructor(private readonly db: Database) {}

  /** Bytes that the owner already has are not sent to the database again, but take the new name. */
  async keep({ owner, id, type, read, name }: CourseFile, uploadedAt?: Date): Promise<void> {
    const row = [owner, id, name, type, uploadedAt ?? null];
    const kept = await this.db.query(
      `update catalogue.files set name = $3, type = $4, uploaded_at = $5
       where owner = $1 and id = $2 returning id`,
      row,
    );
    if (kept.length > 0) return;

    await this.db.query(
      `insert into catalogue.files (owner, id, name, type, uploaded_at, bytes)
       values ($1, $2, $3, $4, $5, $6) on conflict do nothing`,
      [...row, await read()],
    );
  }

  async has({ owner, id }: FileDetails): Promise<boolean> {
    const text = 'select 1 from catalogue.files where owner = $1 and id = $2';
    return (await this.db.query(text, [owner, id])).length > 0;
  }

  /**
   * Hands over the files that were kept with a prefix to their owners' names, in the open
   * transaction. No bytes are copied. A file that its owner already has takes the new name.
   */
  async release(prefix: string, files: FileDetails[]): Promise<void> {
    const list = JSON.stringify(
      files.map(({ owner, id, name, type }) => ({ owner, id, name, type })),
    );
    await this.db.lockByName('claim-file');
    await this.db.query(
      `update catalogue.files set name = listed.name, type = listed.type
       from json_to_recordset($1) as listed (owner text, id text, name text, type text)
       where files.owner = listed.owner and files.id = listed.id
         and (files.name, files.type) is distinct from (listed.name, listed.type)`,
      [list],
    );
    await this.db.query(
      `update catalogue.files set owner = substr(owner, length($1) + 1)
       where starts_with(owner, $1) and not exists (
         select from catalogue.files as kept
         where kept.owner = substr(files.owner, length($1) + 1) and kept.id = files.id
       )`,
      [prefix],
    );
  }

  /**
   * The file behind a link that an upload or the course files produced, or behind a template's
   * `/api/templates/{id}/file`. Any other link has none.
   */
  async behind(link: string): Promise<FileDetails | undefined> {
    const named = fileIn(link);
    if (named) return this.find(named.fileId, named.owner);

    const templateId = templateIn(link);
    if (!templateId) return undefined;
    const [template] = await this.db.query<{ file: StoredFile }>(
      "select value -> 'file' as file from catalogue.resources where kind = 'template' and id = $1",
      [templateId],
    );
    const file = template && (await this.find(template.file.id, `template-${templateId}`));
    return file && { ...file, name: template.file.name };
  }

  /**
   * Puts the file behind a link under this owner's lock, in the open transaction. A public file, or
   * a link to anything else, is left as it is.
   */
  async claim(
    owner: string,
    { field, link }: { field: string; link?: string | null },
  ): Promise<StoredFile | undefined> {
    const named = fileIn(link ?? '');
    if (!named || named.owner === PUBLIC_FILES) return undefined;

    // Two saves with one upload take turns, so that the second finds it where the first put it.
    await this.db.lockByName('claim-file');
    const file = await this.find(named.fileId, named.owner);
    if (!file) throw invalid({ [field]: 'This file is no longer there. Upload it again' });

    const { id, name, size } = file;
    if (file.owner !== owner) {
      await this.db.query(
        `insert into catalogue.files (owner, id, type, bytes, name)
         select $1, id, type, bytes, name from catalogue.files where owner = $2 and id = $3
         on conflict (owner, id) do update set name = excluded.name, type = excluded.type`,
        [owner, file.owner, id],
      );
      await this.db.query('delete from catalogue.files where owner = $1 and id = $2', [
        UNCLAIMED,
        id,
      ]);
    }
    return { id, name, size };
  }

  /** An id is the hash of the bytes, so any owner's copy will do if this one has none. */
  async find(id: string, owner = UNCLAIMED): Promise<FileDetails | undefined> {
    const [file] = await this.db.query<Omit<FileDetails, 'name'> & { name: string | null }>(
      `select owner, id, type, name, octet_length(bytes) as size from catalogue.files
       where id = $1 and owner not like 'import-%' order by owner = $2 desc, owner limit 1`,
      [id, owner],
    );
    return file && { ...file, name: file.name ?? nameFor(id, file.type) };
  }
}
