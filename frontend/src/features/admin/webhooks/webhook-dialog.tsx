import type { Webhook, WebhookInput, WebhookWithSecret } from '@academy/api-types';
import {
  EVENT_NAMES,
  findAnyCourseType,
  isAnyCourseType,
  PUBLIC_EVENT_TYPES,
} from '@academy/contracts/event-types';
import { Form, Input, Select } from 'antd';
import { useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { useAdminMutation } from '../api/use-admin-mutation';
import { CourseLimitItem } from '../courses/course-limit-item';
import { useCourseTitles } from '../courses/use-course-titles';
import { useVersionedSave } from '../editing/use-versioned-save';
import { FormDialog } from '../forms/form-dialog';
import { REQUIRED_TEXT } from '../forms/rules';
import { useSecretDialog } from '../ui/use-secret-dialog';
import { createWebhook, fetchWebhook, updateWebhook } from './queries';
import { webhookPath } from './webhook-status';

interface Props {
  format: Webhook['format'];
  /** The one to edit. Without it, a new one is made. */
  webhook?: Webhook;
  onClosed: () => void;
}

/** Both kinds of form have the address, and the rest depends on the format. */
type Values = Omit<WebhookInput, 'format'>;

/** With one course, a fact needs only its first type. */
function listTypeOptions(hasSeveralCourses: boolean, chosen: Webhook['types'] = []) {
  return PUBLIC_EVENT_TYPES.filter(
    (type) => hasSeveralCourses || !isAnyCourseType(type) || chosen.includes(type),
  ).map((type) => {
    const isOfMainCourse = hasSeveralCourses && findAnyCourseType(type) !== undefined;
    return { value: type, label: EVENT_NAMES[type] + (isOfMainCourse ? ' (main course)' : '') };
  });
}

const CONTENT_TYPES = ['application/json', 'application/cloudevents+json'].map((value) => ({
  value,
}));

export function WebhookDialog({ format, webhook, onClosed }: Props) {
  const [form] = Form.useForm<Values>();
  const navigate = useNavigate();
  const showSecret = useSecretDialog();
  const { hasSeveral } = useCourseTitles();
  const isStore = format === 'xapi';
  // The page goes on reading the webhook, but the form is an edit of the version that it opened on.
  const [base, setBase] = useState(webhook);
  const [isEdited, setEdited] = useState(false);
  const id = webhook?.id ?? '';
  const saveEdit = useVersionedSave({
    form,
    read: () => fetchWebhook(id),
    send: (body) => updateWebhook(id, body),
    onCombined: setBase,
  });

  async function send({ password, ...values }: Values): Promise<WebhookWithSecret> {
    // An empty password keeps the one that is saved.
    const body = password ? { ...values, password } : values;
    if (!base) return createWebhook({ ...body, format });
    return { ...(await saveEdit(body, base)), secret: null };
  }
  const save = useAdminMutation(send, {
    successMessage: webhook ? 'Saved' : 'Added',
    form,
    onSuccess(saved) {
      if (webhook) return;
      const open = () => void navigate(webhookPath(saved.id));
      if (saved.secret) {
        showSecret(
          'Its signing secret',
          saved.secret,
          'The receiver needs it to verify deliveries.',
          open,
        );
      } else {
        open();
      }
    },
  });

  return (
    <FormDialog
      title={`${webhook ? 'Edit' : 'New'} ${isStore ? 'xAPI store' : 'webhook'}`}
      okText={webhook ? 'Save' : 'Add'}
      initialValues={
        webhook
          ? { ...webhook, username: webhook.username ?? undefined }
          : { contentType: 'application/json' }
      }
      mutation={save}
      asksToDiscard={isEdited}
      onValuesChange={() => {
        setEdited(true);
      }}
      form={form}
      onClosed={onClosed}
    >
      <Form.Item
        name="url"
        label="Address"
        rules={REQUIRED_TEXT}
        extra={isStore && 'The learning record store’s xAPI endpoint.'}
      >
        <Input type="url" placeholder="https://" maxLength={2000} autoComplete="off" />
      </Form.Item>
      <Form.Item name="description" label="Name">
        <Input maxLength={200} autoComplete="off" />
      </Form.Item>
      {isStore ? (
        <>
          <Form.Item name="username" label="Key" rules={REQUIRED_TEXT}>
            <Input maxLength={500} autoComplete="off" />
          </Form.Item>
          <Form.Item
            name="password"
            label="Secret"
            rules={webhook ? [] : REQUIRED_TEXT}
            extra={
              webhook && 'Leave it empty to keep the one that is saved, unless the host changes.'
            }
          >
            <Input.Password maxLength={500} autoComplete="new-password" />
          </Form.Item>
        </>
      ) : (
        <>
          <Form.Item
            name="types"
            label="Events"
            extra="With none chosen it gets all, including any added later."
          >
            <Select
              mode="multiple"
              placeholder="All events"
              options={listTypeOptions(hasSeveral, webhook?.types)}
              showSearch={{ optionFilterProp: 'label' }}
            />
          </Form.Item>
          <Form.Item
            name="contentType"
            label="Content type"
            required
            extra="Most tools expect application/json. Choose the other for a receiver that uses a CloudEvents SDK."
          >
            <Select options={CONTENT_TYPES} />
          </Form.Item>
        </>
      )}
      <CourseLimitItem
        isSet={Boolean(webhook?.courseIds.length)}
        extra={
          isStore
            ? 'With some chosen, it gets only the statements about those courses.'
            : 'With some chosen, it gets no events of other courses, nor sign-ups, levels or streaks. Erasures are never held back.'
        }
      />
    </FormDialog>
  );
}
