import type { RecordedEvent } from '@academy/contracts';

interface Reader {
  log: AsyncIterator<RecordedEvent[]>;
  unread: RecordedEvent[];
}

/** Merges logs by time, in pages. Each keeps its own order, and the earlier log wins a tie. */
export async function* mergeByTime(
  logs: AsyncIterator<RecordedEvent[]>[],
): AsyncGenerator<RecordedEvent[]> {
  let readers: Reader[] = logs.map((log) => ({ log, unread: [] }));

  for (;;) {
    for (const reader of readers.filter(({ unread }) => unread.length === 0)) {
      const page = await reader.log.next();
      if (!page.done) reader.unread = [...page.value];
    }
    readers = readers.filter(({ unread }) => unread.length > 0);
    if (readers.length === 0) return;

    const merged: RecordedEvent[] = [];
    while (readers.every(({ unread }) => unread.length > 0)) {
      const earliest = readers.reduce((one, other) =>
        getNextTime(other) < getNextTime(one) ? other : one,
      );
      merged.push(...earliest.unread.splice(0, 1));
    }
    yield merged;
  }
}

const getNextTime = ({ unread: [first] }: Reader) => first?.time ?? '';
