import type { QuestionImport, TableOptions } from '@academy/contracts';
import {
  locateTable,
  openListFile,
  problemIn,
  toListReading,
  readTable,
  assertReadableFile,
  UnreadableFileError,
  type ColumnMatch,
  type ListFile,
  type RememberedMatches,
  type Table,
  type TableRequest,
} from '@academy/platform';
import type { ParsedEntry } from './parsed-entry';
import { buildQuestionReport, type KnownQuestion } from './question-report';
import { optionField, QUESTION_TABLE, TABLE_WITH_TYPES } from './sheet-headings';
import { parseQuestions } from './sheet-questions';
import { readQuestionText } from './text-formats';

export type QuestionList = Omit<QuestionImport, 'applied'> & { newMatch?: ColumnMatch };

interface Contents {
  format: QuestionImport['format'];
  entries: ParsedEntry[];
  table?: Table<string>;
}

/** Undefined unless the file has a column of types, which frees it from needing options. */
async function readTableWithTypes(file: ListFile, request: TableRequest) {
  const place = locateTable(file, TABLE_WITH_TYPES, request);
  if (!place.isKnown && request.columns === undefined) return undefined;
  const table = await readTable(place, TABLE_WITH_TYPES, request);
  const hasAnswers = table.layout.columns.some(
    ({ field }) => field === 'answer' || field === optionField(0),
  );
  return hasAnswers && !table.layout.needsMatch ? table : undefined;
}

function toContents(file: ListFile, table: Table<string>): Contents {
  return { format: 'text' in file ? 'CSV' : 'XLSX', entries: parseQuestions(table), table };
}

async function parseFile(file: ListFile, request: TableRequest): Promise<Contents> {
  const withTypes = await readTableWithTypes(file, request);
  if (withTypes) return toContents(file, withTypes);

  const place = locateTable(file, QUESTION_TABLE, request);
  if ('text' in file && !place.isKnown && request.columns === undefined) {
    const asText = readQuestionText(file.text);
    if (asText) return asText;
    if (!place.sheet.head.some(({ cells }) => cells.length >= QUESTION_TABLE.required.length)) {
      throw new UnreadableFileError(
        null,
        'This is not GIFT or Aiken, and has no columns for a question, its options and its answer.',
      );
    }
  }
  return toContents(file, await readTable(place, QUESTION_TABLE, request));
}

/** The format is told from the content. A question that is among `known` is skipped. */
export async function readQuestions(
  bytes: Buffer,
  known: KnownQuestion[] = [],
  options: Partial<TableOptions> = {},
  remembered: RememberedMatches = new Map(),
): Promise<QuestionList> {
  let file: ListFile | undefined;
  try {
    file = await openListFile(bytes, options.encoding);
    assertReadableFile(file);
    const { format, entries, table } = await parseFile(file, { ...options, remembered });
    return {
      format,
      ...toListReading(file, table?.layout),
      ...buildQuestionReport(entries, known),
      newMatch: table?.newMatch,
    };
  } catch (error) {
    const problems = [problemIn(error)];
    return { format: null, ...toListReading(file), questions: [], problems, skipped: [] };
  }
}
