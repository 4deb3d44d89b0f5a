import type { JournalEntry } from '@academy/event-sourcing';
import { tryLock } from 'fs-native-extensions';
import { createHash } from 'node:crypto';
import { mkdir, open, readdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { flushFolder } from '../new-file';

/** How far the entries go. The checksum is of the one before and the line, so it covers them all. */
export interface Extent {
  bytes: number;
  checksum: string;
  lastEntryId: string | null;
}

export interface Head extends Extent {
  academyId: string | null;
  startedAt: string;
  /** When it was last known to lack nothing. */
  writtenAt: string;
  isStopped: boolean;
  feedEnd: number;
}

/** A journal that took over from this one, in an academy that was restored. */
export interface Successor {
  id: string;
  startedAt: string;
  /** Its `BACKUP_DIR`. */
  folder: string;
}

export const EMPTY: Extent = { bytes: 0, checksum: '', lastEntryId: null };

const SUCCESSOR = 'successor-';
const PRIVATE = { mode: 0o600 };

export const journalsIn = (backupFolder: string) => join(backupFolder, 'journal');

const extended = (extent: Extent, line: string, { id }: JournalEntry): Extent => ({
  bytes: extent.bytes + Buffer.byteLength(line) + 1,
  checksum: createHash('sha256').update(extent.checksum).update(line).digest('hex'),
  lastEntryId: id,
});

/** One journal on disk: its entries as lines of JSON, and a head that says where they end. */
export class JournalFolder {
  readonly path: string;
  private readonly entriesFile: string;
  private readonly headFile: string;
  private readonly behindFile: string;

  constructor(
    backupFolder: string,
    readonly id: string,
  ) {
    this.path = join(journalsIn(backupFolder), id);
    this.entriesFile = join(this.path, 'entries.jsonl');
    this.headFile = join(this.path, 'head.json');
    this.behindFile = join(this.path, 'behind');
  }

  async head(): Promise<Head | undefined> {
    const head = await readJson<Head>(this.headFile);
    return head?.writtenAt && head.startedAt && head.bytes !== undefined
      ? (head as Head)
      : undefined;
  }

  /** Every entry that can be read, and whether they are all that the head promises. */
  async read(head: Head | undefined): Promise<{ entries: JournalEntry[]; isIntact: boolean }> {
    const entries: JournalEntry[] = [];
    let extent = EMPTY;
    const file = await open(this.entriesFile).catch(() => undefined);
    for await (const line of file?.readLines() ?? []) {
      const entry = parseEntry(line);
      if (!entry) continue;
      entries.push(entry);
      if (extent.bytes < (head?.bytes ?? 0)) extent = extended(extent, line, entry);
    }
    return { entries, isIntact: extent.checksum === head?.checksum };
  }

  async reaches({ bytes }: Extent): Promise<boolean> {
    return ((await stat(this.entriesFile).catch(() => undefined))?.size ?? -1) >= bytes;
  }

  /** Replicas may share the folder. The operating system holds the lock, so a crash releases it. */
  async locked<T>(work: () => Promise<T>): Promise<T> {
    const made = await mkdir(this.path, { recursive: true, mode: 0o700 });
    if (made) for (const folder of [dirname(this.path), dirname(made)]) await flushFolder(folder);

    const lock = await open(join(this.path, 'lock'), 'a', PRIVATE.mode);
    try {
      while (!tryLock(lock.fd)) await sleep(10);
      return await work();
    } finally {
      await lock.close();
    }
  }

  /** Whatever lies beyond `start` was left by a write that was cut short, and is replaced. */
  async append(start: Extent, entries: JournalEntry[]): Promise<Extent> {
    let extent = start;
    let text = '';
    for (const entry of entries) {
      const line = JSON.stringify(entry);
      extent = extended(extent, line, entry);
      text += `${line}\n`;
    }
    const file = await open(this.entriesFile, 'a', PRIVATE.mode);
    try {
      await file.truncate(start.bytes);
      await file.appendFile(text);
      await file.sync();
    } finally {
      await file.close();
    }
    return extent;
  }

  async setHead(head: Head): Promise<void> {
    await this.replace(this.headFile, head);
    await rm(this.behindFile, { force: true });
  }

  /** The file is empty, so that even a full disk is likely to take it. */
  markBehind(): Promise<void> {
    return writeFile(this.behindFile, '', PRIVATE);
  }

  async isBehind(): Promise<boolean> {
    return (await stat(this.behindFile).catch(() => undefined)) !== undefined;
  }

  addSuccessor(successor: Successor): Promise<void> {
    return this.replace(join(this.path, `${SUCCESSOR}${successor.id}.json`), successor);
  }

  async successors(): Promise<Successor[]> {
    const successors: Successor[] = [];
    for (const name of await readdir(this.path).catch(() => [])) {
      if (!name.startsWith(SUCCESSOR)) continue;
      const { id, startedAt, folder } = (await readJson<Successor>(join(this.path, name))) ?? {};
      if (id && startedAt && folder) successors.push({ id, startedAt, folder });
    }
    return successors;
  }

  private async replace(file: string, value: object): Promise<void> {
    const unfinished = `${file}.unfinished`;
    await writeFile(unfinished, `${JSON.stringify(value)}\n`, { ...PRIVATE, flush: true });
    await rename(unfinished, file);
    await flushFolder(this.path);
  }
}

function parsed<T>(text: string): Partial<T> | undefined {
  try {
    return (JSON.parse(text) as Partial<T> | null) ?? undefined;
  } catch {
    return undefined;
  }
}

const readJson = async <T>(file: string) => parsed<T>(await readFile(file, 'utf8').catch(() => ''));

const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;
/** The main course and its product have names for ids. */
const HOLDS_UUID = /^id$|(?<!course|product)(Id|_id)$/;

/** A damaged line is left out, where an id that is none would fail the whole restore. */
function parseEntry(line: string): JournalEntry | undefined {
  const { id = '', time = '', kind, ids } = parsed<JournalEntry>(line) ?? {};
  if (!UUID.test(id) || Number.isNaN(Date.parse(time)) || !kind || !ids) return undefined;
  const isValid = Object.entries(ids).every(
    ([name, value = '']) => !HOLDS_UUID.test(name) || UUID.test(value),
  );
  return isValid ? { id, time, kind, ids } : undefined;
}
