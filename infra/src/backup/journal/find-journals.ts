import type { JournalEntry } from '@academy/event-sourcing';
import { readdir } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { JournalFolder, journalsIn, type Head, type Successor } from './journal-folder';
import type { JournalState } from './journal.repository';

export interface FoundJournal {
  folder: JournalFolder;
  head?: Head;
  entries: JournalEntry[];
  isIntact: boolean;
  isBehind: boolean;
  successors: Successor[];
}

const namesIn = (folder: string) => readdir(folder).catch(() => []);

/**
 * Every copy of this academy's journals: in these folders, in the one that the backup names, and in
 * those of the academies that were restored from it before.
 */
export async function findJournals(
  folders: string[],
  backedUp: Pick<JournalState, 'id' | 'folder' | 'academyId'>,
): Promise<FoundJournal[]> {
  const places = new Set([...folders, ...(await listCandidateFolders(backedUp.folder))]);
  const wanted = new Set([backedUp.id]);
  const found: FoundJournal[] = [];

  // The loop also visits the places that it adds.
  for (const place of places) {
    for (const id of await namesIn(journalsIn(place))) {
      const folder = new JournalFolder(place, id);
      const head = await folder.head();
      const isOfAcademy = backedUp.academyId !== null && head?.academyId === backedUp.academyId;
      if (!wanted.has(id) && !isOfAcademy) continue;

      const isBehind = await folder.isBehind();
      const successors = await folder.successors();
      found.push({ folder, head, isBehind, successors, ...(await folder.read(head)) });
      for (const successor of successors) {
        wanted.add(successor.id);
        for (const each of await listCandidateFolders(successor.folder)) places.add(each);
      }
    }
  }
  return found;
}

/** A restore needs an empty `DATA_DIR`, so the old one has often been renamed, with its backups. */
async function listCandidateFolders(folder: string | null): Promise<string[]> {
  if (!folder) return [];
  const parent = dirname(dirname(folder));
  const renamed = (await namesIn(parent)).map((name) => join(parent, name, basename(folder)));
  return [folder, ...renamed];
}
