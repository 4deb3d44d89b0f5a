import { IsIn, IsString } from 'class-validator';
import type { Call, OpenCall } from '../call';
import type { DomainEvent } from '../event';
import { IsSingleLine, Length, Trim } from '../input';
import type { Confined } from './permitted-courses';

/** Files cross between the gateway and the catalogue in pieces, since all calls share a socket. */
export const PIECE_BYTES = 1024 * 1024;

/** A file is found only through the module or template whose lock covers it. */
export interface FileRef {
  owner: string;
  fileId: string;
}

/** A file that the catalogue keeps. Its id is the hash of its bytes. */
export interface StoredFile {
  id: string;
  name: string;
  size: number;
}

/** What can be uploaded, and how large each may be. */
export const UPLOAD_MEGABYTES = {
  logo: 2,
  artwork: 5,
  captions: 1,
  video: 20,
  template: 20,
} as const;
export type UploadPurpose = keyof typeof UPLOAD_MEGABYTES;

/** The owner of logos and artwork, which anyone may see. */
export const PUBLIC_FILES = 'public';

export class UploadQuery {
  @IsIn(Object.keys(UPLOAD_MEGABYTES))
  purpose!: UploadPurpose;

  @Trim()
  @IsString()
  @Length(1, 200)
  @IsSingleLine()
  name!: string;
}

/** `POST /api/admin/uploads`. */
export interface Upload extends StoredFile {
  /** What to put in a field that takes a link. */
  url: string;
  type: string;
}

export type FileUploaded = DomainEvent<
  'academy.catalogue.file-uploaded.v1',
  { fileId: string; purpose: UploadPurpose; type: string; size: number }
>;

declare module '../call' {
  interface Calls {
    'catalogue.upload-piece': Call<{ uploadId: string; position: number; base64: string }, null>;
    'catalogue.finish-upload': Call<{ uploadId: string } & UploadQuery, Upload>;
    /** Who holds a file now. An upload moves to the module or template that is saved with it. */
    'catalogue.find-file': Call<Confined<{ fileId: string }>, { owner: string }>;
    /** The piece that begins at `offset`, with the size of the whole. */
    'catalogue.file': OpenCall<
      FileRef & { offset: number },
      { type: string; size: number; base64: string }
    >;
  }
}

declare module '../event' {
  interface Events {
    file: FileUploaded;
  }
}
