import type { Receipt } from '@academy/api-types';
import clsx from 'clsx';

export function ReceiptLines({ receipt }: { receipt: Receipt }) {
  const { amount, discount, refunded, refundPending, couponCode, currency } = receipt;
  // Unlike a price, a column of figures keeps its zeros, so that they line up.
  const figures = new Intl.NumberFormat('en-US', { style: 'currency', currency });
  const subtotal = amount + discount;

  const totals = [
    discount > 0 && { label: 'Subtotal', value: subtotal },
    discount > 0 && {
      label: couponCode ? `Discount (${couponCode})` : 'Discount',
      value: -discount,
    },
    { label: 'Total paid', value: amount, strong: true },
    refunded > 0 && { label: 'Refunded', value: -refunded },
    refunded > 0 && { label: 'Paid after refunds', value: amount - refunded, strong: true },
    refundPending > 0 && { label: 'Refund not yet sent', value: -refundPending },
  ].filter((total) => total !== false);

  return (
    <table className="w-full text-right tabular-nums [&_:is(td,th)]:align-top [&_:is(td,th)+*]:pl-3 sm:[&_:is(td,th)+*]:pl-8">
      <thead className="text-xs whitespace-nowrap text-muted">
        <tr className="border-b *:pb-2 *:font-medium">
          <th className="w-full text-left">Description</th>
          <th>Seats</th>
          <th>Price</th>
          <th>Amount</th>
        </tr>
      </thead>
      <tbody>
        <tr className="border-b *:py-3">
          <td className="text-left font-medium wrap-anywhere">{receipt.productName}</td>
          <td>{receipt.seats}</td>
          <td>{figures.format(receipt.unitPrice)}</td>
          <td>{figures.format(subtotal)}</td>
        </tr>
      </tbody>
      <tfoot>
        {totals.map(({ label, value, strong }) => (
          <tr key={label} className={clsx('*:pt-2.5', strong ? 'font-semibold' : 'text-muted')}>
            <th scope="row" colSpan={3} className="[font-weight:inherit] wrap-anywhere">
              {label}
            </th>
            <td className="whitespace-nowrap">{figures.format(value)}</td>
          </tr>
        ))}
      </tfoot>
    </table>
  );
}
