import { invalid, type TableOptions } from '@academy/contracts';
import type { RememberedMatches } from './column-matches';
import { csvSheet } from './csv';
import { countKnownHeadings, knownHeader, likelyHeader } from './find-header';
import type { ListFile } from './list-file';
import type { Row, Sheet } from './sheet';
import type { TableShape } from './table-shape';

export interface TableRequest extends Pick<TableOptions, 'sheet' | 'headerLine' | 'columns'> {
  remembered: RememberedMatches;
}

/** Where in a file the table is. */
export interface TablePlace {
  sheet: Sheet;
  sheetNames: string[];
  header: Row | undefined;
  /** Whether its headings are ones that we know or remember. */
  isKnown: boolean;
}

type Shape = TableShape<string>;

function chooseSheet(sheets: Sheet[], shape: Shape, request: TableRequest): Sheet {
  const hasEntries = ({ head }: Sheet) => head.some(({ cells }) => shape.isEntry(cells));
  // A template's sheet of instructions may name the headings too.
  const headed = sheets.filter(({ head }) => knownHeader(head, shape, request.remembered));
  const sheet =
    request.sheet === undefined
      ? (headed.find(hasEntries) ?? headed[0] ?? sheets.find(hasEntries) ?? sheets[0])
      : sheets.find(({ name }) => name === request.sheet);
  if (!sheet) throw invalid({ sheet: 'Must name a sheet of the workbook that has rows' });
  return sheet;
}

function requestedHeader({ head }: Sheet, line: number): Row | undefined {
  const header = head.find((row) => row.line === line);
  if (line > 0 && !header)
    throw invalid({ headerLine: 'Must be 0, or one of the first lines that are not empty' });
  return header;
}

export function locateTable(file: ListFile, shape: Shape, request: TableRequest): TablePlace {
  const sheets =
    'text' in file ? [csvSheet(file.text, (head) => countKnownHeadings(head, shape))] : file.sheets;
  const sheet = chooseSheet(sheets, shape, request);
  const known = knownHeader(sheet.head, shape, request.remembered);
  return {
    sheet,
    sheetNames: sheets.map(({ name }) => name).filter((name) => name !== null),
    header:
      request.headerLine === undefined
        ? (known ?? likelyHeader(sheet.head, shape))
        : requestedHeader(sheet, request.headerLine),
    isKnown: known !== undefined,
  };
}
