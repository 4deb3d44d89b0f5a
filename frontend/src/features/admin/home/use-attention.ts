import { useQueries, useQueryClient } from '@tanstack/react-query';
import { adminQuery } from '../api/admin-query';
import type { AttentionItem, AttentionSource } from '../shell/admin-feature';

const REFRESH_MS = 30_000;
const SEVERITY_ORDER: AttentionItem['severity'][] = ['critical', 'warning', 'info'];

const bySeverity = (a: AttentionItem, b: AttentionItem) =>
  SEVERITY_ORDER.indexOf(a.severity) - SEVERITY_ORDER.indexOf(b.severity);

/** Checks each source by itself, so that one which is slow or down hides none of the others. */
export function useAttention(sources: AttentionSource[]) {
  const client = useQueryClient();
  const results = useQueries({
    queries: sources.map(({ subject, check }) => ({
      ...adminQuery(['attention', subject], () => check(client)),
      refetchInterval: REFRESH_MS,
    })),
  });

  const items: Required<AttentionItem>[] = [];
  const unchecked: AttentionSource[] = [];
  for (const [index, source] of sources.entries()) {
    const result = results[index];
    // After a failure, an earlier answer no longer says how things stand.
    if (result?.isError) unchecked.push(source);
    else if (result?.data) items.push(...result.data.map((item) => ({ to: source.to, ...item })));
  }

  const failed = results.filter(({ isError }) => isError);
  return {
    items: items.toSorted(bySeverity),
    unchecked,
    isPending: results.some(({ isPending }) => isPending),
    isRetrying: failed.some(({ isFetching }) => isFetching),
    retry: () => {
      for (const result of failed) void result.refetch();
    },
  };
}
