import type { Call } from '../call';
import type { Paging } from '../common/paging.input';
import { IsVersion } from '../input';
import type { Module, ModuleVersion } from './module.contract';
import type { Confined } from './permitted-courses';

/** @schemaName Restoration */
export class RestoreVersionInput {
  /** The newest version that the admin has seen. If there is a newer one, nothing is restored. */
  @IsVersion()
  version?: number;
}

export interface VersionEntry extends Pick<Module, 'version' | 'status' | 'title'> {
  savedAt: string;
  author: ModuleVersion['author'];
  editorId: string | null;
}

/** An item of `GET /api/admin/modules/{id}/versions`, newest first. */
export interface ListedVersion extends VersionEntry {
  /** Null for the course files, and for an admin whose account is gone. */
  editorName: string | null;
}

interface VersionRef {
  moduleId: string;
  number: number;
}

declare module '../call' {
  interface Calls {
    'catalogue.list-versions': Call<Confined<{ moduleId: string } & Paging>, VersionEntry[]>;
    'catalogue.read-version': Call<Confined<VersionRef>, Module>;
    'catalogue.restore-version': Call<Confined<VersionRef & RestoreVersionInput>, Module>;
  }
}
