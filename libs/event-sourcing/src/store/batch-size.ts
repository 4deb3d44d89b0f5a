/** As stored, which is compressed. Ordinary events reach a batch's count long before this. */
const BATCH_BYTES = 256 * 1024;

export interface Batched {
  position: string;
  /** The batch ends with this row, and others may be waiting behind it. */
  fills_batch: boolean;
}

/**
 * Cuts short a query for a batch of events, where their `payload` column is large. An event can
 * be a module of many megabytes, and two hundred of those fit neither in memory nor in one `jsonb`.
 */
export const withinBatchSize = (select: string, payload: 'data' | 'event') => `
  select *, bytes_so_far >= ${BATCH_BYTES} as fills_batch from (
    select *, sum(pg_column_size(${payload})) over (order by position) as bytes_so_far
    from (${select}) as candidates
  ) as measured
  where bytes_so_far - pg_column_size(${payload}) < ${BATCH_BYTES}
  order by position`;

export const isFull = (rows: Batched[], limit: number) =>
  rows.length === limit || rows.at(-1)?.fills_batch === true;
