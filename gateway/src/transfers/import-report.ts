import { type ImportOptions, type ImportReport, Refusal } from '@academy/contracts';

/** A preview reports its problems. An import that was meant to apply fails with them. */
export function refuseIfNotApplied<Report extends ImportReport>(
  { apply }: ImportOptions,
  report?: Report,
) {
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
