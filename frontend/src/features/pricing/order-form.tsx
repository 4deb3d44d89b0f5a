import { Link } from 'react-router-dom';
import { EmailField } from '../../shared/account/fields';
import { explain, hasCode } from '../../shared/api/errors';
import { TextAreaField, TextField } from '../../shared/form/field';
import { Form, type FormValues } from '../../shared/form/form';
import { NumberField } from '../../shared/numbers/number-field';
import { useTeamToExtend } from '../../shared/orders/team-to-extend';
import { PriceLines } from '../../shared/sales/price-lines';
import { Disclosure } from '../../shared/ui/disclosure';
import { Notice } from '../../shared/ui/notice';
import { CouponField } from './coupon-field';
import type { Sale } from './sale';
import { useBasket } from './use-basket';
import { useOrderDraft } from './use-order-draft';
import { isAboutEarlierOrder, isAboutFields, type PlaceOrderMutation } from './use-place-order';

interface Props {
  sale: Sale;
  placeOrder: PlaceOrderMutation;
}

export function OrderForm({ sale: { offer, kind, user, isOwned }, placeOrder }: Props) {
  const teamId = useTeamToExtend();
  const minSeats = isOwned && !teamId ? 2 : 1;
  const draft = useOrderDraft(offer.id, user, minSeats);
  const basket = useBasket(offer, minSeats, draft);
  const { couponCode, company, address, vatNumber } = draft.start;

  async function submit(value: FormValues) {
    const optional = (name: string) => value(name).trim() || undefined;
    try {
      await placeOrder.mutateAsync({
        seats: basket.seats,
        teamId,
        email: optional('email'),
        couponCode: optional('couponCode'),
        company: optional('company'),
        address: optional('address'),
        vatNumber: optional('vatNumber'),
      });
    } catch (error) {
      // Every other failure has been reported.
      if (isAboutFields(error)) throw error;
    }
  }

  return (
    <Form
      submitLabel={basket.quote?.amount === 0 ? `Get the ${kind} free` : 'Continue to payment'}
      busyLabel="Processing..."
      onSubmit={submit}
    >
      {!user && (
        <EmailField
          {...draft.bind('email')}
          onBlur={basket.retryRefusedCoupon}
          hint="For your receipt. You create your account after paying."
        />
      )}
      <NumberField
        name="seats"
        label="Seats"
        hint={
          isOwned || teamId
            ? 'All of them are for others: you need no seat.'
            : 'One for each person, counting you.'
        }
        rule={basket.seatsRule}
        required
        text={basket.seatsText}
        onType={basket.setSeatsText}
      />
      <div>
        <Disclosure label="Have a coupon?" startsOpen={couponCode !== ''}>
          <CouponField basket={basket} />
        </Disclosure>
        <Disclosure
          label="Add company details to the receipt"
          startsOpen={company + address + vatNumber !== ''}
        >
          <TextField
            name="company"
            {...draft.bind('company')}
            label="Company (optional)"
            autoComplete="organization"
            maxLength={200}
          />
          <TextAreaField
            name="address"
            {...draft.bind('address')}
            label="Address (optional)"
            autoComplete="street-address"
            maxLength={500}
          />
          <TextField
            name="vatNumber"
            {...draft.bind('vatNumber')}
            label="VAT number (optional)"
            maxLength={40}
          />
        </Disclosure>
      </div>
      <div aria-live="polite" aria-atomic className="border-t pt-4">
        {basket.quote ? (
          <PriceLines quote={basket.quote} />
        ) : (
          <p className="text-sm text-muted">
            Choose from {minSeats} to {offer.maxSeats} seats to see the total.
          </p>
        )}
      </div>
      {isAboutEarlierOrder(placeOrder.error) && (
        <Notice tone="warning">
          {explain(placeOrder.error)}{' '}
          {!user && hasCode(placeOrder.error, 'already_paid') && (
            <Link to="/register" className="text-link">
              Create your account
            </Link>
          )}
        </Notice>
      )}
    </Form>
  );
}
