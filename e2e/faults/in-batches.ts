const BATCH_SIZE = 10;

/** Works on a few items at a time, which keeps a cluster busy without flooding it. */
export async function forEachInBatches(items, work) {
  for (let start = 0; start < items.length; start += BATCH_SIZE) {
    await Promise.all(items.slice(start, start + BATCH_SIZE).map(work));
  }
}
