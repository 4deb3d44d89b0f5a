import type { TablePaginationConfig } from 'antd';
import { useSearchParams } from 'react-router-dom';

const PAGE_SIZE = 25;

/** A list's filters and page. They are kept in the address, so Back and a reload keep them too. */
export function useListing() {
  const [params, setParams] = useSearchParams();
  const { page: pageText, ...filters }: Partial<Record<string, string>> =
    Object.fromEntries(params);
  const page = Math.max(1, Math.floor(Number(pageText)) || 1);

  /** Any change but that of the page goes back to the first page. */
  function change(changes: Partial<Record<string, string>>) {
    const entries = Object.entries({ ...filters, ...changes });
    setParams(
      entries.filter((entry): entry is [string, string] => Boolean(entry[1])),
      { replace: true },
    );
  }

  return {
    filters,
    change,
    paging: { limit: PAGE_SIZE, offset: (page - 1) * PAGE_SIZE },
    pagination: (total: number): TablePaginationConfig => ({
      ...{ total, current: page, pageSize: PAGE_SIZE, showSizeChanger: false },
      showTotal: (all, [first, last]) => `${first} to ${last} of ${all}`,
      onChange: (next) => {
        change({ page: String(next) });
      },
    }),
  };
}
