import type { LearnerImport, QuestionImport } from '@academy/api-types';
import type { LearnerImportOptions } from './queries';

/** What the admin has said about how to read the file. The server works out the rest. */
export type ReadOptions = Pick<
  LearnerImportOptions,
  'encoding' | 'sheet' | 'headerLine' | 'columns'
>;

/** What a column can be matched to. */
export interface FieldChoice {
  value: string;
  label: string;
  /** Offered only where a column is matched to it already. */
  isRare?: boolean;
}

export type Encoding = NonNullable<ReadOptions['encoding']>;

/** What the server says about a list of learners or questions. */
export type ListReport = LearnerImport | QuestionImport;
