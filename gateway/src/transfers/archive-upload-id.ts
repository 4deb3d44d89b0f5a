import type { Actor } from '@academy/contracts';
import { createHash } from 'node:crypto';

/**
 * The id under which a sent archive is stored. It depends on the sender, so nobody else can import,
 * overwrite or discard it, even if they learn the archive's id.
 */
export function toUploadId(archiveId: string, sender: Pick<Actor, 'id'>): string {
  const hash = createHash('sha256').update(`${sender.id} ${archiveId}`).digest('hex');
  return hash.replace(/^(.{8})(.{4})(.{4})(.{4})(.{12}).*/, '$1-$2-$3-$4-$5');
}
