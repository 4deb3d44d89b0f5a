/** The part of a query's result that a screen needs in order to show it. */
export interface Loadable<Data> {
  data: Data | undefined;
  error: Error | null;
  refetch: () => unknown;
}

/** Two loads as one. Trying again repeats only the one that failed. */
export function combineQueries<A, B, Data>(
  first: Loadable<A>,
  second: Loadable<B>,
  combine: (first: A, second: B) => Data,
): Loadable<Data> {
  const failed = [first, second].filter((load) => load.error && load.data === undefined);
  return {
    data:
      first.data === undefined || second.data === undefined
        ? undefined
        : combine(first.data, second.data),
    error: failed[0]?.error ?? null,
    refetch: () => failed.map((load) => load.refetch()),
  };
}
