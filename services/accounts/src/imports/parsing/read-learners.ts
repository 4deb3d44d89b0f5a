import type { LearnerField, LineNote, ListReading, TableOptions } from '@academy/contracts';
import {
  bareHeading,
  locateTable,
  openListFile,
  problemIn,
  toListReading,
  readTable,
  assertReadableFile,
  type ColumnMatch,
  type ListFile,
  type RememberedMatches,
  type Table,
} from '@academy/platform';
import { setImmediate } from 'node:timers/promises';
import { addressListToCsv } from './address-list';
import { parseLearnerRow, type LearnerRow } from './learner-row';
import { LEARNER_TABLE } from './learner-table';

const ROWS_BETWEEN_YIELDS = 1000;

export interface LearnerList extends ListReading {
  rows: LearnerRow[];
  problems: LineNote[];
  skipped: LineNote[];
  newMatch?: ColumnMatch;
}

export type ReadingOptions = Partial<TableOptions> & { access?: boolean };

/** An address book or a company's directory also lists people who have no address. */
const isDirectory = ({ layout }: Table<LearnerField>) =>
  layout.columns.some(({ name }) =>
    /^(email[12](value|address)|userprincipalname)$/.test(bareHeading(name)),
  );

async function parseLearnerRows(table: Table<LearnerField>, withAccess: boolean) {
  const problems = [...table.problems];
  const skipped = [...table.skipped];
  const byAddress = new Map<string, LearnerRow>();
  const mayLackAddress = isDirectory(table);

  for (const [index, { line, cells }] of table.rows.entries()) {
    if (index % ROWS_BETWEEN_YIELDS === 0) await setImmediate();
    if (mayLackAddress && !cells.email) {
      skipped.push({ line, message: 'This contact has no e-mail address.' });
      continue;
    }
    const learner = parseLearnerRow(line, cells, withAccess);
    if (typeof learner === 'string') {
      problems.push({ line, message: learner });
      continue;
    }
    const earlier = byAddress.get(learner.email);
    if (!earlier) {
      byAddress.set(learner.email, learner);
    } else if (earlier.access === learner.access) {
      skipped.push({ line, message: `Line ${earlier.line} has the same address.` });
    } else {
      problems.push({
        line,
        message: `Line ${earlier.line} has the same address, with other access.`,
      });
    }
  }

  if (byAddress.size + problems.length === 0)
    problems.push({ line: null, message: 'The file has no learners in it.' });
  problems.sort((a, b) => Number(a.line) - Number(b.line));
  return { rows: [...byAddress.values()], problems, skipped };
}

/** Reads CSV or a workbook. Nothing is saved. */
export async function readLearners(
  bytes: Buffer,
  options: ReadingOptions = {},
  remembered: RememberedMatches = new Map(),
): Promise<LearnerList> {
  let file: ListFile | undefined;
  try {
    file = await openListFile(bytes, options.encoding);
    assertReadableFile(file);
    file = addressListToCsv(file);
    const request = { ...options, remembered };
    const table = await readTable(
      locateTable(file, LEARNER_TABLE, request),
      LEARNER_TABLE,
      request,
    );
    return {
      ...toListReading(file, table.layout),
      ...(await parseLearnerRows(table, options.access ?? false)),
      newMatch: table.newMatch,
    };
  } catch (error) {
    return { ...toListReading(file), rows: [], problems: [problemIn(error)], skipped: [] };
  }
}
