import type { User } from '@academy/api-types';
import { MailCheck } from 'lucide-react';
import { ContactLink } from '../../shared/site/contact-link';
import { ButtonLink } from '../../shared/ui/button';
import { Message } from '../../shared/ui/message';
import type { VerifiedOrder } from './queries';

/** For someone who is signed in with another address than the one that the order was paid with. */
export function UnclaimedOrder({ order, user }: { order: VerifiedOrder; user: User }) {
  return (
    <Message
      icon={MailCheck}
      heading="h1"
      title="This order was placed with another address"
      text={`It is complete, but it has not been added to ${user.email}. We sent a link to ${order.email ?? 'the address that was given'}. If that is you, open the link, and the course opens in this account. There is no need to pay again.`}
    >
      <ButtonLink to="/dashboard" className="max-sm:w-full">
        Go to Dashboard
      </ButtonLink>
      <ContactLink variant="secondary" className="max-sm:w-full">
        Wrong address? Write to us
      </ContactLink>
    </Message>
  );
}
