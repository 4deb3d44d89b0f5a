import {
  MAX_IMPORT_MEGABYTES,
  Refusal,
  type ImportOptions,
  type ImportReport,
} from '@academy/contracts';
import type { FastifyRequest } from 'fastify';
import { readFileBody } from '../http/body.middleware';

export const fileOf = async (request: FastifyRequest) => ({
  base64: (await readFileBody(request, MAX_IMPORT_MEGABYTES)).toString('base64'),
});

/** An import that has begun is finished, even if its sender has gone. */
export const toTheEnd = () => ({ emit: () => undefined, stopped: new AbortController().signal });

/** A preview reports its problems. An import that was meant to apply fails with them. */
export function outcome<Report extends ImportReport>({ apply }: ImportOptions, report?: Report) {
  if (!apply || !report?.problems.length) return report;

  const fields: Record<string, string> = {};
  for (const { file, line, message } of report.problems) {
    const place = [file, line && `line ${line}`].filter(Boolean).join(', ') || 'body';
    fields[place] = Object.hasOwn(fields, place) ? `${fields[place]} ${message}` : message;
  }
  const first = Object.entries(fields)[0]
    ?.join(': ')
    .replace(/^body: /, '');
  throw new Refusal(422, 'import_refused', `Nothing was imported: ${first}`, fields);
}
