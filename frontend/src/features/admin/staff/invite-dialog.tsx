import { Checkbox, Form } from 'antd';
import { useState } from 'react';
import { hasCode } from '../../../shared/api/errors';
import { useAdminMutation } from '../api/use-admin-mutation';
import { EmailItem } from '../forms/email-item';
import { FormDialog } from '../forms/form-dialog';
import { inviteStaff } from './queries';
import { RoleFields, type RoleValues } from './role-fields';

type Values = RoleValues & { email: string; allowUnverified?: boolean };

interface Props {
  /** Adds an instructor to this course, and offers no other role. */
  courseId?: string;
  onClosed: () => void;
}

export function InviteDialog({ courseId, onClosed }: Props) {
  const [form] = Form.useForm<Values>();
  const email = Form.useWatch('email', form);
  // An admin vouches for one address, so the box goes when they type another.
  const [unverifiedEmail, setUnverifiedEmail] = useState<string>();

  async function invite({ role, ...invitation }: Values) {
    try {
      if (courseId) await inviteStaff('instructor', { ...invitation, courseId });
      else await inviteStaff(role, invitation);
    } catch (error) {
      if (hasCode(error, 'email_not_verified')) setUnverifiedEmail(invitation.email);
      throw error;
    }
  }
  const mutation = useAdminMutation(invite, { successMessage: 'Added, and told by e-mail', form });

  return (
    <FormDialog
      title={courseId ? 'Add an instructor' : 'Add a member of staff'}
      okText="Add"
      form={form}
      mutation={mutation}
      onClosed={onClosed}
    >
      <p className="mb-4 text-muted">
        Someone who has no account yet gets a link to choose a password.
      </p>
      <EmailItem />
      {unverifiedEmail !== undefined && unverifiedEmail === email && (
        <Form.Item
          name="allowUnverified"
          valuePropName="checked"
          preserve={false}
          extra="Anyone can register any address. If you are not sure, ask your colleague to confirm theirs first."
        >
          <Checkbox>I know that this account is my colleague’s</Checkbox>
        </Form.Item>
      )}
      {!courseId && <RoleFields />}
    </FormDialog>
  );
}
