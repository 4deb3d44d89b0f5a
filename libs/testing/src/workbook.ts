import { writeXlsx, type CellValue, type WriteSheet } from 'hucre';

/** An `.xlsx` file. Each sheet is its rows, or all that the writer can say about one. */
export async function createWorkbook(...sheets: (CellValue[][] | WriteSheet)[]): Promise<Buffer> {
  const named = sheets.map((sheet, index) =>
    Array.isArray(sheet) ? { name: `Sheet${index + 1}`, rows: sheet } : sheet,
  );
  return Buffer.from(await writeXlsx({ sheets: named }));
}
