import contentDisposition from 'content-disposition';
import { stringify } from 'csv-stringify/sync';
import type { FastifyReply } from 'fastify';
import { Readable } from 'node:stream';

export const CSV_PAGE_SIZE = 1000;

/** Each column's title, and how to get its cell. */
export type Columns<Row> = Record<string, (row: Row) => string | number | null>;

/** A spreadsheet would run text that begins like this. A negative number is no text. */
const asText = (cell: string | number | null) =>
  typeof cell === 'string' && /^\s*[=+\-@＝＋－＠]|^[\t\r]/.test(cell) ? `'${cell}` : cell;

/** Sends every page of a list as a file that Excel opens with its accents intact. */
export async function sendCsv<Row>(
  reply: FastifyReply,
  fileName: string,
  columns: Columns<Row>,
  pages: AsyncGenerator<Row[], void>,
): Promise<void> {
  const options = { record_delimiter: 'windows', quoted_match: /[\r\n;]/ } as const;
  // Read before anything is sent, so that a refusal is an ordinary error and not half a file.
  const first = await pages.next();

  async function* lines() {
    yield stringify([Object.keys(columns)], { ...options, bom: true });
    for (let page = first; !page.done; page = await pages.next()) {
      const cells = page.value.map((row) =>
        Object.values(columns).map((cell) => asText(cell(row))),
      );
      yield stringify(cells, options);
    }
  }
  reply.type('text/csv; charset=utf-8').header('content-disposition', contentDisposition(fileName));
  await reply.send(Readable.from(lines()));
}
