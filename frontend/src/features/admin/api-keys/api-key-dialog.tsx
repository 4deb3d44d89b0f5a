import type { ApiKeyInput } from '@academy/api-types';
import { Checkbox, Form, Input } from 'antd';
import { useAdminMutation } from '../api/use-admin-mutation';
import { FormDialog } from '../forms/form-dialog';
import { REQUIRED_TEXT } from '../forms/rules';
import { toOptions } from '../ui/options';
import { useSecretDialog } from '../ui/use-secret-dialog';
import { SCOPE_LABELS } from './api-key-parts';
import { createApiKey } from './queries';

export function ApiKeyDialog({ onClosed }: { onClosed: () => void }) {
  const [form] = Form.useForm<ApiKeyInput>();
  const showSecret = useSecretDialog();
  const create = useAdminMutation(createApiKey, {
    successMessage: 'Key created',
    form,
    onSuccess({ key }) {
      showSecret(
        'Your new API key',
        key,
        'Send it in the Authorization header, as a bearer token.',
      );
    },
  });

  return (
    <FormDialog
      title="New API key"
      okText="Create key"
      initialValues={{ scopes: ['events:read'] }}
      mutation={create}
      form={form}
      onClosed={onClosed}
    >
      <Form.Item
        name="name"
        label="Name"
        rules={REQUIRED_TEXT}
        extra="The system that will use it. The audit trail goes by this name."
      >
        <Input maxLength={100} autoComplete="off" />
      </Form.Item>
      <Form.Item
        name="scopes"
        label="It may"
        // Not `required`, which would put `aria-required` on a group, where it is not allowed.
        rules={[{ type: 'array', min: 1, message: 'Choose at least one' }]}
      >
        <Checkbox.Group style={{ display: 'grid', gap: 8 }} options={toOptions(SCOPE_LABELS)} />
      </Form.Item>
    </FormDialog>
  );
}
