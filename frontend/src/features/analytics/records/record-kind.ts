import type { QueryClient } from '@tanstack/react-query';

/** What differs between the list of metrics and the list of ROI records. */
export interface RecordKind {
  noun: string;
  delete: (client: QueryClient, id: string) => Promise<void>;
}
