import type { ListReading, TableLayout } from '@academy/contracts';
import { encodingSample, type ListFile } from './list-file';

/** What a preview says about how its file was read. */
export function toListReading(file?: ListFile, table?: TableLayout): ListReading {
  const unused = table?.columns.filter(
    ({ field, hasHeading, samples }) => field === null && (hasHeading || samples.length > 0),
  );
  return {
    encoding: file?.encoding ?? null,
    encodingSample: file ? encodingSample(file) : [],
    table: table ?? null,
    unusedColumns: unused?.map(({ name }) => name) ?? [],
  };
}

/** Bytes that are no character in the encoding were read as U+FFFD, and would be saved as that. */
export const encodingProblem = (texts: string[]) =>
  texts.some((text) => text.includes('\uFFFD'))
    ? 'This has a character that could not be read. Choose another encoding, or type it again.'
    : undefined;
