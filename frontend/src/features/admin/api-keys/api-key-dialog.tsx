import type { ApiKeyInput, NewApiKey, Scope } from '@academy/contracts';
import { Checkbox, Form, Input } from 'antd';
import { api } from '../../../shared/api/client';
import { adminPath, useWrite } from '../api/use-admin-mutation';
import { SendOnceDialog } from '../forms/form-dialog';
import { useSecret } from '../ui/use-secret-dialog';

export const SCOPE_WORDS: Record<Scope, string> = {
  'events:read': 'Read events',
  'learners:read': 'Read learners and their progress',
  'access:write': 'Enrol, grant and revoke access',
};

export function ApiKeyDialog({ onClosed }: { onClosed: () => void }) {
  const [form] = Form.useForm<ApiKeyInput>();
  const show = useSecret();
  const create = useWrite(
    (values: ApiKeyInput) => api.post<NewApiKey>(adminPath('api-keys'), values),
    {
      done: 'Key created',
      form,
      onSuccess({ key }) {
        show('Your new API key', key, 'Send it in the Authorization header, as a bearer token.');
      },
    },
  );

  return (
    <SendOnceDialog
      title="New API key"
      okText="Create key"
      initialValues={{ scopes: ['events:read'] }}
      write={create}
      {...{ form, onClosed }}
    >
      <Form.Item
        name="name"
        label="Name"
        rules={[{ required: true, whitespace: true }]}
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
        <Checkbox.Group
          style={{ display: 'grid', gap: 8 }}
          options={Object.entries(SCOPE_WORDS).map(([value, label]) => ({ value, label }))}
        />
      </Form.Item>
    </SendOnceDialog>
  );
}
