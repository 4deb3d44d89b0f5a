import type { StreamedCall } from '../call';
import type { ImportReport, WithFile } from '../common/import.contract';
import type { ListReading, TableOptions } from '../common/table-import.contract';
import type { Confined } from './permitted-courses';
import type { QuestionInput } from './question.input';

export interface QuestionImport extends ImportReport, ListReading {
  format: 'CSV' | 'XLSX' | 'GIFT' | 'Aiken' | null;
  questions: QuestionInput[];
}

declare module '../call' {
  interface Calls {
    // A streamed call has a socket of its own, so its size and length hold up no other call.
    'catalogue.import-questions': StreamedCall<
      Confined<WithFile<TableOptions & { moduleId?: string }>>,
      never,
      QuestionImport
    >;
  }
}
