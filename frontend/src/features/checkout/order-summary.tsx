import type { Offer, Order } from '@academy/api-types';
import { ShieldCheck } from 'lucide-react';
import { describeGuarantee } from '../../shared/sales/offer';
import { PriceLines } from '../../shared/sales/price-lines';
import { Panel } from '../../shared/ui/panel';

export function OrderSummary({ order, offer }: { order: Order; offer: Offer }) {
  const guarantee = describeGuarantee(offer);
  const billedTo = [
    order.email,
    order.company,
    order.address,
    order.vatNumber && `VAT number ${order.vatNumber}`,
  ];

  return (
    <Panel title="Order Summary">
      <p className="font-semibold">{order.productName}</p>
      <p className="text-sm text-muted">
        One-time payment, lifetime access
        {order.courseIds.length > 1 && ` to ${order.courseIds.length} courses`}
      </p>
      <div className="my-4 border-y py-4">
        <PriceLines quote={order} />
      </div>
      <p className="text-sm whitespace-pre-line">
        <span className="block text-muted">Receipt to</span> {billedTo.filter(Boolean).join('\n')}
      </p>
      {guarantee && (
        <p className="mt-4 flex items-center gap-2 text-sm font-medium text-success">
          <ShieldCheck className="size-4 shrink-0" /> {guarantee}
        </p>
      )}
    </Panel>
  );
}
