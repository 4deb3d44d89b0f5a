import type { Order, Reassignment } from '@academy/contracts';
import { Form, Input } from 'antd';
import { api } from '../../../shared/api/client';
import { EMAIL_INPUT } from '../../../shared/form/email-input';
import { adminPath, useWrite } from '../api/use-admin-mutation';
import { SendOnceDialog } from '../forms/form-dialog';

export function ReassignDialog({ order, onClosed }: { order: Order; onClosed: () => void }) {
  const [form] = Form.useForm<Reassignment>();
  const reassign = useWrite(
    (values: Reassignment) => api.post(adminPath(`orders/${order.id}/reassign`), values),
    { done: 'Order reassigned, and a new link sent', form },
  );

  return (
    <SendOnceDialog
      title="Reassign this order"
      okText="Reassign and send link"
      write={reassign}
      {...{ form, onClosed }}
    >
      <p className="mb-4 text-muted">
        A new claim link goes to this address. The earlier link, the earlier address and the browser
        that paid can then no longer claim the order.
      </p>
      <Form.Item name="email" label="E-mail address" rules={[{ required: true }]}>
        <Input {...EMAIL_INPUT} autoComplete="off" />
      </Form.Item>
    </SendOnceDialog>
  );
}
