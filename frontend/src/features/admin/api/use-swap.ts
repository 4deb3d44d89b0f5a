import { useIsFetching, type QueryKey } from '@tanstack/react-query';
import { useAdminMutation } from './use-admin-mutation';

/** Lets two items of a list change places. `reorder` gets their ids in the new order. */
export function useSwap(
  items: { id: string }[],
  listKey: QueryKey,
  reorder: (ids: string[]) => Promise<unknown>,
) {
  const isRefreshing =
    useIsFetching({ queryKey: listKey, predicate: ({ state }) => state.isInvalidated }) > 0;
  const order = useAdminMutation(reorder, { successMessage: 'Order saved' });

  return (from: number, to: number) => {
    // Until the last move is on show, the places on the screen are not the real ones.
    if (order.isPending || isRefreshing) return;
    const pair = items.filter((_, index) => index === from || index === to);
    order.mutate(pair.map(({ id }) => id).reverse());
  };
}
