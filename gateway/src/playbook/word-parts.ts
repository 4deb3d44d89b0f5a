import { Paragraph, Table, TableCell, TableLayoutType, TableRow, TextRun, WidthType } from 'docx';

/** Between the margins, in twentieths of a point. It fits both A4 and Letter. */
const TEXT_WIDTH = 9000;
const LINE = { style: 'single', size: 4, color: 'C8C8D8' } as const;
const BORDERS = {
  top: LINE,
  bottom: LINE,
  left: LINE,
  right: LINE,
  insideHorizontal: LINE,
  insideVertical: LINE,
};

export interface Column {
  label: string;
  isNumber?: boolean;
}

/** XML cannot hold most control characters, and Word refuses a file that has one. */
export const toXmlText = (text: string) => text.replace(/[^\P{Cc}\t\n]|[\uFFFE\uFFFF]/gu, ' ');

const RIGHT_TO_LEFT = /^\P{L}*[\p{sc=Arabic}\p{sc=Hebrew}]/u;

/** One for each line of the text. */
export function toParagraphs(text: string, style: string, isNumber = false): Paragraph[] {
  const lines = toXmlText(text.replace(/\r\n?/g, '\n'))
    .trim()
    .split(/\n\s*\n|\n/);
  return lines.map((line) => {
    const rightToLeft = RIGHT_TO_LEFT.test(line);
    return new Paragraph({
      style,
      ...(isNumber && { alignment: 'right' }),
      ...(rightToLeft && { bidirectional: true }),
      children: [
        new TextRun({ text: line.replaceAll('\t', '    '), ...(rightToLeft && { rightToLeft }) }),
      ],
    });
  });
}

/** Its first row repeats on each page, and a column of numbers is narrower than one of words. */
export function toTable(columns: Column[], rows: string[][]): Table {
  const weights = columns.map(({ isNumber }) => (isNumber ? 1 : 2.5));
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  const columnWidths = weights.map((weight) => Math.floor((TEXT_WIDTH * weight) / total));

  const toRow = (cells: string[], isHeader: boolean) =>
    new TableRow({
      ...(isHeader && { tableHeader: true }),
      cantSplit: true,
      children: cells.map(
        (text, index) =>
          new TableCell({
            width: { size: columnWidths[index] ?? 0, type: WidthType.DXA },
            ...(isHeader && { shading: { fill: 'F0F0F6' } }),
            children: toParagraphs(
              text,
              isHeader ? 'TableHeading' : 'TableText',
              columns[index]?.isNumber,
            ),
          }),
      ),
    });

  return new Table({
    width: { size: TEXT_WIDTH, type: WidthType.DXA },
    layout: TableLayoutType.FIXED,
    columnWidths,
    borders: BORDERS,
    margins: { top: 60, bottom: 60, left: 100, right: 100 },
    rows: [
      toRow(
        columns.map(({ label }) => label),
        true,
      ),
      ...rows.map((row) => toRow(row, false)),
    ],
  });
}
