import type { EmailAddress } from '@academy/contracts';
import { Form, Input } from 'antd';
import { api } from '../../../../shared/api/client';
import { EMAIL_INPUT } from '../../../../shared/form/email-input';
import { adminPath, useWrite } from '../../api/use-admin-mutation';
import { SendOnceDialog } from '../../forms/form-dialog';

export function LostAddressDialog({ userId, onClosed }: { userId: string; onClosed: () => void }) {
  const [form] = Form.useForm<EmailAddress>();
  const write = useWrite(
    (values: EmailAddress) => api.put(adminPath(`users/${userId}/email`), values),
    { done: 'Address set, and a link sent', form },
  );

  return (
    <SendOnceDialog
      title="Set this account’s address"
      okText="Set and send link"
      {...{ form, write, onClosed }}
    >
      <p className="mb-4 text-muted">
        Whoever reads this address gets the account, so make sure that it is the owner’s. The
        account is signed out, and a link to choose a new password goes there.
      </p>
      <Form.Item name="email" label="E-mail address" rules={[{ required: true }]}>
        <Input {...EMAIL_INPUT} autoComplete="off" />
      </Form.Item>
    </SendOnceDialog>
  );
}
