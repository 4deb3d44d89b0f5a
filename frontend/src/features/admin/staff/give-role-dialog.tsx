import type { Account } from '@academy/api-types';
import { Alert, Form } from 'antd';
import { nameOrEmail } from '../../../shared/account/names';
import { useAdminMutation } from '../api/use-admin-mutation';
import { FormDialog } from '../forms/form-dialog';
import { giveRole } from './queries';
import { RoleFields, type RoleValues } from './role-fields';
import { UNVERIFIED_WARNING } from './roles';

export function GiveRoleDialog({ user, onClosed }: { user: Account; onClosed: () => void }) {
  const [form] = Form.useForm<RoleValues>();
  const mutation = useAdminMutation(
    ({ role, courseId }: RoleValues) =>
      giveRole(user.id, role === 'instructor' ? { role, courseId } : { role, courseId: null }),
    { successMessage: 'Role given', form },
  );

  return (
    <FormDialog
      title={`Give ${nameOrEmail(user)} a role`}
      okText="Give role"
      form={form}
      mutation={mutation}
      onClosed={onClosed}
    >
      {!user.emailVerified && (
        <div className="mb-4">
          <Alert showIcon type="warning" title={UNVERIFIED_WARNING} />
        </div>
      )}
      <RoleFields />
    </FormDialog>
  );
}
