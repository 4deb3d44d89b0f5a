import type { CouponInput } from '@academy/api-types';
import { useQuery } from '@tanstack/react-query';
import { Form, Input, Radio, Select } from 'antd';
import type { NumberRule } from '../../../shared/numbers/read-number';
import { useAdminMutation } from '../api/use-admin-mutation';
import { FormDialog } from '../forms/form-dialog';
import { moneyRule } from '../forms/money-rule';
import { NumberItem } from '../forms/number-input';
import { useProductNames } from '../products/use-product-names';
import { offerQuery } from '../settings/queries';
import { createCoupon } from './queries';

interface Values extends CouponInput {
  kind: 'percent' | 'amount';
}

const PERCENT: NumberRule = { kind: 'percent', min: 0.01, max: 100, decimals: 2 };
const USES: NumberRule = { kind: 'count', min: 1, max: 1_000_000 };

const REQUIRED = [{ required: true }];
const IN_THE_FUTURE = [
  {
    validator: (_: unknown, text?: string) =>
      !text || Date.parse(text) > Date.now()
        ? Promise.resolve()
        : Promise.reject(new Error('Must be in the future')),
  },
];

/** The form's values have only the discount field that is on show. */
const toInput = ({ kind: _, expiresAt, ...rest }: Values): CouponInput => ({
  ...rest,
  expiresAt: expiresAt ? new Date(expiresAt).toISOString() : null,
});

export function CouponDialog({ onClosed }: { onClosed: () => void }) {
  const [form] = Form.useForm<Values>();
  const isAmount = Form.useWatch('kind', form) === 'amount';
  const currency = useQuery(offerQuery).data?.currency;
  const products = useProductNames();
  const create = useAdminMutation((values: Values) => createCoupon(toInput(values)), {
    successMessage: 'Coupon created successfully',
    form,
  });

  return (
    <FormDialog
      title="Add Coupon"
      okText="Save"
      initialValues={{ kind: 'percent' }}
      mutation={create}
      form={form}
      onClosed={onClosed}
    >
      <Form.Item
        name="code"
        label="Code"
        rules={REQUIRED}
        extra="Letters, digits, dashes and underscores. A coupon cannot be edited later."
      >
        <Input maxLength={40} autoComplete="off" />
      </Form.Item>
      {products.hasSeveral && (
        <Form.Item
          name="productId"
          label="Product"
          rules={[{ required: false }]}
          extra="A coupon for a course is not good for a bundle that has the course."
        >
          <Select
            allowClear
            placeholder="Every product"
            showSearch={{ optionFilterProp: 'label' }}
            options={products.options}
          />
        </Form.Item>
      )}
      <Form.Item name="kind">
        <Radio.Group
          aria-label="Kind of discount"
          options={[
            { value: 'percent', label: 'A percentage' },
            { value: 'amount', label: 'A fixed amount', disabled: !currency },
          ]}
        />
      </Form.Item>
      {isAmount && currency ? (
        <NumberItem
          key="amount"
          name="amountOff"
          label="Amount off each order"
          rule={moneyRule(currency)}
          suffix={currency}
        />
      ) : (
        <NumberItem key="percent" name="percentOff" label="Percent off" rule={PERCENT} suffix="%" />
      )}
      <NumberItem
        name="maxUses"
        label="Most uses"
        extra={`Each ${isAmount ? 'order' : 'seat'} takes one use.`}
        rule={USES}
        optional
      />
      <Form.Item
        name="expiresAt"
        label="Expires"
        rules={IN_THE_FUTURE}
        extra="In this device's time zone."
      >
        <Input type="datetime-local" max="2999-12-31T23:59" />
      </Form.Item>
    </FormDialog>
  );
}
