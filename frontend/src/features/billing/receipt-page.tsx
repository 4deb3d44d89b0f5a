import type { Receipt } from '@academy/api-types';
import { useQuery } from '@tanstack/react-query';
import { Printer, ReceiptText } from 'lucide-react';
import { useParams } from 'react-router-dom';
import { BackLink } from '../../shared/ui/back-link';
import { Button, ButtonLink } from '../../shared/ui/button';
import { Loaded } from '../../shared/ui/loaded';
import { Message } from '../../shared/ui/message';
import { PageTitle } from '../../shared/ui/page-title';
import { Skeleton, SkeletonBlock } from '../../shared/ui/skeleton';
import { EditDetails } from './edit-details';
import { receiptQuery } from './queries';
import { ReceiptSheet } from './receipt-sheet';

const placeholder = (
  <Skeleton>
    <SkeletonBlock className="h-144" />
  </Skeleton>
);

export default function ReceiptPage() {
  const { id = '' } = useParams();
  const load = useQuery(receiptQuery(id));

  return (
    <div className="mx-auto max-w-3xl px-4 py-6 sm:py-10 print:max-w-none print:p-0">
      {/* Browsers name a saved PDF after the title. */}
      <PageTitle>{`Receipt ${load.data?.receiptNumber ?? ''}`.trim()}</PageTitle>
      <Loaded load={load} what="this receipt" heading="h1" placeholder={placeholder}>
        {(receipt) => (receipt ? <Printable receipt={receipt} /> : <NoReceipt />)}
      </Loaded>
    </div>
  );
}

function Printable({ receipt }: { receipt: Receipt }) {
  return (
    <>
      <div className="mb-5 flex flex-wrap items-center justify-between gap-x-6 gap-y-3 print:hidden">
        <BackLink to="/billing">Back to Billing</BackLink>
        <div className="flex flex-wrap gap-2">
          <EditDetails order={receipt} />
          <Button
            onClick={() => {
              window.print();
            }}
          >
            <Printer /> Print
          </Button>
        </div>
      </div>
      <ReceiptSheet receipt={receipt} />
    </>
  );
}

function NoReceipt() {
  return (
    <Message
      icon={ReceiptText}
      heading="h1"
      title="Receipt Not Found"
      text="Your account has no receipt at this address. If you paid before you had an account, first open the link in your purchase e-mail."
    >
      <ButtonLink to="/billing">Go to Billing</ButtonLink>
    </Message>
  );
}
