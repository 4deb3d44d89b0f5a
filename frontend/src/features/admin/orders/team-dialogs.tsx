import type { EmailAddress, SeatAddition } from '@academy/contracts';
import { Form, Input } from 'antd';
import { api } from '../../../shared/api/client';
import { EMAIL_INPUT } from '../../../shared/form/email-input';
import { NumberItem } from '../forms/number-input';
import { adminPath, useWrite } from '../api/use-admin-mutation';
import { SendOnceDialog } from '../forms/form-dialog';

interface Props {
  teamId: string;
  onClosed: () => void;
}

const SEATS = { kind: 'count', min: 1, max: 100 } as const;

export function ManagerDialog({ teamId, onClosed }: Props) {
  const [form] = Form.useForm<EmailAddress>();
  const handOver = useWrite(
    (values: EmailAddress) => api.put(adminPath(`teams/${teamId}/manager`), values),
    { done: 'Team handed over', form },
  );

  return (
    <SendOnceDialog
      title="Hand over this team"
      okText="Hand over"
      write={handOver}
      form={form}
      onClosed={onClosed}
    >
      <p className="mb-4 text-muted">
        The account with this address gives out the seats and sees the members’ progress. It needs
        no seat. Receipts and refunds stay with whoever paid.
      </p>
      <Form.Item name="email" label="E-mail address" rules={[{ required: true }]}>
        <Input {...EMAIL_INPUT} autoComplete="off" />
      </Form.Item>
    </SendOnceDialog>
  );
}

export function AddSeatsDialog({ teamId, onClosed }: Props) {
  const [form] = Form.useForm<SeatAddition>();
  const add = useWrite(
    (values: SeatAddition) => api.post(adminPath(`teams/${teamId}/seats`), values),
    { done: 'Seats added', form },
  );

  return (
    <SendOnceDialog
      title="Add seats"
      okText="Add free of charge"
      write={add}
      form={form}
      onClosed={onClosed}
    >
      <p className="mb-4 text-muted">
        This makes a free order in the manager’s name, for seats that are a gift or were paid for
        elsewhere. Managers buy seats on their team page.
      </p>
      <NumberItem name="seats" label="Seats" rule={SEATS} />
    </SendOnceDialog>
  );
}
