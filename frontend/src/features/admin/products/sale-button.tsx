import type { ManagedProduct } from '@academy/api-types';
import { ActionButton } from '../ui/action-button';
import { updateProduct } from './queries';

/** Takes a product off sale, or puts it back. */
export function SaleButton({ product: { id, name, price, onSale } }: { product: ManagedProduct }) {
  if (!onSale) {
    return (
      <ActionButton
        size="small"
        aria-label={`Put back on sale: ${name}`}
        action={() => updateProduct(id, { onSale: true })}
        successMessage="No longer off sale"
      >
        Put back on sale
      </ActionButton>
    );
  }
  if (price === null) return null;

  return (
    <ActionButton
      size="small"
      aria-label={`Take off sale: ${name}`}
      action={() => updateProduct(id, { onSale: false })}
      confirmation={{
        title: `Take “${name}” off sale?`,
        content:
          'Nobody can order it until you put it back. Its buyers keep what they bought, and other products stay on sale.',
        okText: 'Take off sale',
      }}
      successMessage="Taken off sale"
    >
      Take off sale
    </ActionButton>
  );
}
