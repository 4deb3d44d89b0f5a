import type { ApiKeyInput } from '@academy/api-types';
import { useQuery } from '@tanstack/react-query';
import { Checkbox, Form, Input, Select } from 'antd';
import { useAdminMutation } from '../api/use-admin-mutation';
import { CourseLimitItem } from '../courses/course-limit-item';
import { useCourseTitles } from '../courses/use-course-titles';
import { FormDialog } from '../forms/form-dialog';
import { REQUIRED_TEXT } from '../forms/rules';
import { toOptions } from '../ui/options';
import { useSecretDialog } from '../ui/use-secret-dialog';
import { SCOPE_LABELS } from './api-key-parts';
import { apiKeysQuery, createApiKey } from './queries';

export function ApiKeyDialog({ onClosed }: { onClosed: () => void }) {
  const [form] = Form.useForm<ApiKeyInput>();
  const showSecret = useSecretDialog();
  const { hasSeveral } = useCourseTitles();
  const isLimited = Form.useWatch(({ courseIds }) => Boolean(courseIds?.length), form);
  const replaceable = (useQuery(apiKeysQuery).data ?? []).filter(
    ({ courseIds, scopes }) => courseIds && scopes.includes('access:write'),
  );

  function send({ courseIds, ...values }: ApiKeyInput) {
    if (courseIds?.length) return createApiKey({ ...values, courseIds });
    // An admin who was offered no choice has not agreed to its giving away courses that come later.
    return createApiKey({ ...values, givesMainCourseOnly: !hasSeveral });
  }
  const create = useAdminMutation(send, {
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
      <CourseLimitItem extra="With some chosen, the key reaches only those courses and their learners, and ends only the access that it gave. Choose them for another shop." />
      {isLimited && replaceable.length > 0 && (
        <Form.Item
          name="replacesId"
          label="Replaces"
          extra="The new key can end the access that this one gave. Revoke the old key when it is out of use."
        >
          <Select
            allowClear
            placeholder="No other key"
            options={replaceable.map(({ id, name, hint }) => ({
              value: id,
              label: `${name} (…${hint})`,
            }))}
          />
        </Form.Item>
      )}
    </FormDialog>
  );
}
