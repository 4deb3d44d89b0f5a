import { useQuery } from '@tanstack/react-query';
import { productsQuery } from './queries';

/** With one product, the back office leaves its name out. */
export function useProductNames() {
  const products = useQuery(productsQuery).data ?? [];

  return {
    hasSeveral: products.length > 1,
    findName: (productId: string) => products.find(({ id }) => id === productId)?.name,
    /** For a `Select`. */
    options: products.map(({ id, name, kind }) => ({
      value: id,
      label: kind === 'bundle' ? `${name} (bundle)` : name,
    })),
  };
}
