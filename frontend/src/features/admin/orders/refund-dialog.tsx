import type { NamedOrderRecord } from '@academy/api-types';
import { formatMoney } from '@academy/contracts/money';
import { Alert, Form, Radio } from 'antd';
import { hasCode } from '../../../shared/api/errors';
import { plural } from '../../../shared/lib/format';
import { useAdminMutation } from '../api/use-admin-mutation';
import { FormDialog } from '../forms/form-dialog';
import { moneyRule } from '../forms/money-rule';
import { NumberItem } from '../forms/number-input';
import { orderReference } from './order-parts';
import { refundOrder } from './queries';

interface Values {
  extent: 'full' | 'part';
  amount?: number;
}

function describeEffect({ order, seats, givesAccess }: NamedOrderRecord, isFull: boolean): string {
  if (!givesAccess) return 'This order gives no access, so none ends.';
  if (!isFull) return 'Access stays as it is after a part refund.';

  const holders = seats.filter(({ holderId }) => holderId).length;
  if (holders === 0)
    return 'Nobody has a seat from this order, and nobody will be able to take one.';
  const courses = order.courseIds.length > 1 ? `each course of ${order.productName}` : 'the course';
  return seats.length === 1
    ? `The learner loses access to ${courses}, unless they also have it in another way. Their progress is kept.`
    : `All ${seats.length} seats end, with their invitations. That takes access from ${plural(holders, 'learner')}, unless they also have it in another way. Progress is kept.`;
}

export function RefundDialog({
  record,
  onClosed,
}: {
  record: NamedOrderRecord;
  onClosed: () => void;
}) {
  const { order, refundable } = record;
  const money = (amount: number) => formatMoney(amount, order.currency);
  const [form] = Form.useForm<Values>();
  const isPart = Form.useWatch('extent', form) === 'part';
  const typed: unknown = Form.useWatch('amount', form);
  const part = typeof typed === 'number' ? typed : undefined;
  const amount = isPart ? part : refundable;

  const refund = useAdminMutation(
    (values: Values) =>
      refundOrder(order.id, {
        amount: values.extent === 'part' ? values.amount : refundable,
        alreadyRefunded: order.refunded + order.refundPending,
      }),
    { successMessage: 'Refund recorded', form },
  );

  return (
    <FormDialog
      title={`Refund order ${orderReference(order)}`}
      okText={amount ? `Refund ${money(amount)}` : 'Refund'}
      danger
      initialValues={{ extent: 'full' }}
      mutation={refund}
      form={form}
      onClosed={onClosed}
    >
      <p className="mb-4 text-muted">
        The money goes back the way it was paid. A refund cannot be undone.
      </p>
      <Form.Item name="extent">
        <Radio.Group
          aria-label="How much"
          options={[
            { value: 'full', label: `All that is left: ${money(refundable)}` },
            { value: 'part', label: 'A part' },
          ]}
        />
      </Form.Item>
      {isPart && (
        <NumberItem
          name="amount"
          label="Amount"
          rule={moneyRule(order.currency, refundable)}
          suffix={order.currency}
        />
      )}
      {hasCode(refund.error, 'refunds_changed') ? (
        <Alert
          type="error"
          showIcon
          title="This order has had another refund. Close this, and check its history."
        />
      ) : (
        <Alert type="warning" showIcon title={describeEffect(record, amount === refundable)} />
      )}
    </FormDialog>
  );
}
