import { use, useState } from 'react';
import { explain, toFieldErrors } from '../../shared/api/errors';
import { Field } from '../../shared/form/field';
import { FieldErrorsContext } from '../../shared/form/form';
import { Button } from '../../shared/ui/button';
import type { Basket } from './use-basket';

export function CouponField({ basket }: { basket: Basket }) {
  const { couponText: code, typeCoupon, applyCoupon, coupon, quote } = basket;
  const errors = use(FieldErrorsContext);
  // The order's refusal is of the code that it was sent with, and says nothing of a later one.
  const [outdated, setOutdated] = useState<object | null>(null);
  const problem = coupon.error
    ? (toFieldErrors(coupon.error).couponCode ?? explain(coupon.error))
    : errors !== outdated && errors.couponCode;
  const apply = () => {
    applyCoupon(code.trim());
  };

  return (
    <FieldErrorsContext value={problem ? { couponCode: problem } : {}}>
      <div aria-live="polite">
        <Field
          name="couponCode"
          label="Coupon code"
          hint={quote?.couponCode ? 'Coupon applied.' : undefined}
        >
          {(control) => (
            <div className="flex gap-2">
              <input
                {...control}
                value={code}
                maxLength={60}
                autoComplete="off"
                autoCapitalize="characters"
                spellCheck={false}
                onChange={(event) => {
                  typeCoupon(event.target.value);
                  setOutdated(errors);
                }}
                onKeyDown={(event) => {
                  if (event.key !== 'Enter') return;
                  // Enter would otherwise place the order.
                  event.preventDefault();
                  apply();
                }}
              />
              <Button variant="secondary" busy={coupon.isFetching} onClick={apply}>
                Apply
              </Button>
            </div>
          )}
        </Field>
      </div>
    </FieldErrorsContext>
  );
}
