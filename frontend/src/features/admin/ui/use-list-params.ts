import { useLocation, useSearchParams } from 'react-router-dom';

export type Filters = Partial<Record<string, string>>;

function withoutEmpty(filters: Filters): Record<string, string> {
  const entries = Object.entries(filters);
  return Object.fromEntries(
    entries.filter((entry): entry is [string, string] => Boolean(entry[1])),
  );
}

/**
 * A list's filters and page. They are kept in the address, so Back and a reload keep them too. Lists
 * that share a screen each have a `pageParam` of their own.
 */
export function useListParams({ pageParam = 'page', pageSize = 25 } = {}) {
  const [params, setParams] = useSearchParams();
  const state: unknown = useLocation().state;
  const given: Filters = withoutEmpty(Object.fromEntries(params));
  const { [pageParam]: pageText, ...filters } = given;
  const page = Math.max(1, Math.floor(Number(pageText)) || 1);

  /** Any change but that of the page goes back to the first page. */
  function change(changes: Filters) {
    setParams(withoutEmpty({ ...filters, ...changes }), { replace: true, state });
  }

  /** The props of Ant Design's pagination. */
  function pagination(total: number) {
    return {
      total,
      current: page,
      pageSize,
      showSizeChanger: false,
      showTotal: (all: number, [first, last]: [number, number]) => `${first} to ${last} of ${all}`,
      onChange: (next: number) => {
        change({ [pageParam]: String(next) });
      },
    };
  }

  return {
    filters,
    change,
    paging: { limit: pageSize, offset: (page - 1) * pageSize },
    pagination,
  };
}

export type ListParams = ReturnType<typeof useListParams>;
