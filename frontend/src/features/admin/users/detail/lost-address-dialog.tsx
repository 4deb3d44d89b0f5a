import type { EmailAddress } from '@academy/api-types';
import { Form } from 'antd';
import { useAdminMutation } from '../../api/use-admin-mutation';
import { EmailItem } from '../../forms/email-item';
import { FormDialog } from '../../forms/form-dialog';
import { setEmail } from '../queries';

export function LostAddressDialog({ userId, onClosed }: { userId: string; onClosed: () => void }) {
  const [form] = Form.useForm<EmailAddress>();
  const mutation = useAdminMutation((values: EmailAddress) => setEmail(userId, values), {
    successMessage: 'Address set, and a link sent',
    form,
  });

  return (
    <FormDialog
      title="Set this account’s address"
      okText="Set and send link"
      form={form}
      mutation={mutation}
      onClosed={onClosed}
    >
      <p className="mb-4 text-muted">
        Whoever reads this address gets the account, so make sure that it is the owner’s. The
        account is signed out, and a link to choose a new password goes there.
      </p>
      <EmailItem />
    </FormDialog>
  );
}
