import type { Receipt } from '@academy/api-types';
import { showReceiptDate } from '../../shared/orders/receipt-date';
import { Logo } from '../../shared/ui/brand';
import { describeStatus } from './order-status';
import { ReceiptLines } from './receipt-lines';

export function ReceiptSheet({ receipt }: { receipt: Receipt }) {
  const facts = {
    'Receipt number': receipt.receiptNumber,
    'Date paid': receipt.paidOn && `${showReceiptDate(receipt.paidOn)} (UTC)`,
    Status: describeStatus(receipt).label,
  };

  return (
    <article className="card grid grid-cols-1 gap-8 p-5 text-sm sm:p-10 print:border-0 print:p-0 print:shadow-none">
      {receipt.mode !== 'live' && (
        <p className="rounded-control border border-warning bg-warning-soft px-4 py-3 text-warning">
          <strong>{receipt.mode === 'sandbox' ? 'Sandbox' : 'Test'} order.</strong> No real money
          moved, and this is not a proof of payment.
        </p>
      )}
      <div>
        <div className="flex items-center justify-between gap-4">
          <h1 className="text-3xl">Receipt</h1>
          <Logo className="size-10" />
        </div>
        <dl className="mt-4 grid grid-cols-[auto_1fr] gap-x-6 gap-y-1">
          {Object.entries(facts).map(([name, value]) => (
            <div key={name} className="contents">
              <dt className="text-muted">{name}</dt>
              <dd className="font-medium">{value}</dd>
            </div>
          ))}
        </dl>
      </div>
      <div className="grid grid-cols-1 gap-6 sm:grid-cols-2 print:grid-cols-2">
        <Party title="From" {...receipt.seller} />
        <Party title="Billed to" {...receipt} name={receipt.company} />
      </div>
      <ReceiptLines receipt={receipt} />
      <div className="grid gap-1 border-t pt-4 text-muted">
        <p>Amounts are in {receipt.currency}. Tax is not calculated.</p>
        <p className="text-xs">Order {receipt.id}</p>
      </div>
    </article>
  );
}

type PartyProps = { title: string } & Record<
  'name' | 'address' | 'vatNumber' | 'email',
  string | null
>;

function Party({ title, name, address, vatNumber, email }: PartyProps) {
  return (
    <section aria-label={title} className="leading-relaxed">
      <h2 className="eyebrow mb-1.5 text-muted">{title}</h2>
      {name && <p className="font-semibold">{name}</p>}
      {address && <p className="whitespace-pre-line">{address}</p>}
      {vatNumber && <p>VAT number {vatNumber}</p>}
      {email && <p>{email}</p>}
    </section>
  );
}
