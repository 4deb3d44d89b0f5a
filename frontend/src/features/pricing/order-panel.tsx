import { Clock } from 'lucide-react';
import { useSearchParams } from 'react-router-dom';
import { Message } from '../../shared/ui/message';
import { EmbeddedPanel, type EmbeddedPayment } from './embedded-panel';
import { PurchasePanel } from './purchase-panel';
import type { Sale } from './sale';

/** The way to buy a product. */
export function OrderPanel({ sale, Payment }: { sale: Sale; Payment: EmbeddedPayment }) {
  const [params] = useSearchParams();

  if (!sale.offer.forSale) {
    return (
      <Message
        icon={Clock}
        tone="warning"
        title="Not on sale just yet"
        text={`This academy has not set up payments, so the ${sale.kind} cannot be bought for now. Please come back soon.`}
      />
    );
  }
  return params.get('embedded') === '1' ? (
    <EmbeddedPanel sale={sale} Payment={Payment} />
  ) : (
    <PurchasePanel sale={sale} />
  );
}
