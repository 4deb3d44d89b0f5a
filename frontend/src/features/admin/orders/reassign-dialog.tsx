import type { Order, Reassignment } from '@academy/api-types';
import { Form } from 'antd';
import { useAdminMutation } from '../api/use-admin-mutation';
import { EmailItem } from '../forms/email-item';
import { FormDialog } from '../forms/form-dialog';
import { reassignOrder } from './queries';

export function ReassignDialog({ order, onClosed }: { order: Order; onClosed: () => void }) {
  const [form] = Form.useForm<Reassignment>();
  const reassign = useAdminMutation((values: Reassignment) => reassignOrder(order.id, values), {
    successMessage: 'Order reassigned, and a new link sent',
    form,
  });

  return (
    <FormDialog
      title="Reassign this order"
      okText="Reassign and send link"
      mutation={reassign}
      form={form}
      onClosed={onClosed}
    >
      <p className="mb-4 text-muted">
        A new claim link goes to this address. The earlier link, the earlier address and the browser
        that paid can then no longer claim the order.
      </p>
      <EmailItem />
    </FormDialog>
  );
}
