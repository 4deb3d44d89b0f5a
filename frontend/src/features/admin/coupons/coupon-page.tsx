import { useQuery } from '@tanstack/react-query';
import { useParams } from 'react-router-dom';
import { useProductNames } from '../products/use-product-names';
import { DescriptionList } from '../ui/description-list';
import { Page } from '../ui/page';
import { RecordLoader } from '../ui/record-loader';
import { Section } from '../ui/section';
import {
  COUPON_LIST,
  CouponExpiry,
  CouponProduct,
  CouponStatus,
  CouponUses,
  describeDiscount,
  WithdrawButton,
} from './coupon-parts';
import { couponQuery } from './queries';

export default function CouponPage() {
  const { code = '' } = useParams();
  const { hasSeveral } = useProductNames();
  const load = useQuery(couponQuery(code));

  return (
    <RecordLoader load={load} noun="Coupon" parent={COUPON_LIST}>
      {(coupon) => (
        <Page
          title={coupon.code}
          parent={COUPON_LIST}
          badges={<CouponStatus coupon={coupon} now={load.dataUpdatedAt} />}
          actions={<WithdrawButton coupon={coupon} />}
        >
          <Section title="Details">
            <DescriptionList
              items={{
                Discount: describeDiscount(coupon),
                Product: hasSeveral && <CouponProduct coupon={coupon} />,
                Uses: <CouponUses coupon={coupon} />,
                Expires: <CouponExpiry coupon={coupon} />,
              }}
            />
          </Section>
        </Page>
      )}
    </RecordLoader>
  );
}
