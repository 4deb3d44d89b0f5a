import type { TableOptions } from '@academy/contracts';

/** What the admin has said about how to read the file. The server works out the rest. */
export type Reading = Pick<TableOptions, 'encoding' | 'sheet' | 'headerLine' | 'columns'>;

/** What a column can be matched to. */
export interface FieldChoice {
  value: string;
  label: string;
  /** Offered only where a column is matched to it already. */
  isRare?: boolean;
}

/** Adds the admin's choices to an import's address. */
export function withReading(address: string, reading: Reading & { remember?: boolean }): string {
  const [path, query] = address.split('?');
  const parameters = new URLSearchParams(query);
  for (const [name, value] of Object.entries<string | number | boolean | undefined>(reading)) {
    if (value !== undefined) parameters.set(name, String(value));
  }
  return parameters.size > 0 ? `${path}?${parameters}` : address;
}
