import type { Coupon } from '@academy/api-types';
import { formatMoney } from '@academy/contracts/money';
import { Link } from 'react-router-dom';
import { Badge } from '../../../shared/ui/badge';
import { useProductNames } from '../products/use-product-names';
import { ActionButton } from '../ui/action-button';
import { DateTime } from '../ui/date-time';
import { withdrawCoupon } from './queries';

export const COUPON_LIST = { label: 'All coupons', to: '/admin/sales/coupons' };

export function describeDiscount({ percentOff, amountOff, currency }: Coupon): string {
  return amountOff && currency ? `${formatMoney(amountOff, currency)} off` : `${percentOff}% off`;
}

function findEndReason({ withdrawn, expiresAt, uses, maxUses }: Coupon, now: number) {
  if (withdrawn) return 'Withdrawn';
  if (expiresAt && Date.parse(expiresAt) <= now) return 'Expired';
  return maxUses !== null && uses >= maxUses ? 'Used up' : undefined;
}

export function CouponStatus({ coupon, now }: { coupon: Coupon; now: number }) {
  const endReason = findEndReason(coupon, now);
  return <Badge tone={endReason ? 'neutral' : 'success'}>{endReason ?? 'Active'}</Badge>;
}

export function CouponUses({ coupon: { code, uses, maxUses } }: { coupon: Coupon }) {
  const count = maxUses === null ? String(uses) : `${uses} of ${maxUses}`;
  if (uses === 0) return count;
  return (
    <Link to={`/admin/sales?search=${code}`} aria-label={`${count}: orders with ${code}`}>
      {count}
    </Link>
  );
}

export function CouponProduct({ coupon: { productId } }: { coupon: Coupon }) {
  const { findName } = useProductNames();
  return productId ? (findName(productId) ?? 'A deleted course') : 'Every product';
}

export function CouponExpiry({ coupon: { expiresAt } }: { coupon: Coupon }) {
  return expiresAt ? <DateTime at={expiresAt} /> : 'Never';
}

export function WithdrawButton({ coupon, size }: { coupon: Coupon; size?: 'small' }) {
  const { code, withdrawn } = coupon;
  if (withdrawn) return null;

  return (
    <ActionButton
      danger
      size={size}
      aria-label={`Withdraw ${code}`}
      action={() => withdrawCoupon(code)}
      confirmation={{
        title: `Withdraw ${code}?`,
        content: 'Orders that have it keep their discount. The code can never be used again.',
        okText: 'Withdraw',
      }}
      successMessage="Coupon withdrawn"
    >
      Withdraw
    </ActionButton>
  );
}
