import type { Webhook, WebhookChange, WebhookFormat, WebhookWithSecret } from '@academy/contracts';
import { EVENT_NAMES } from '@academy/contracts/event-types';
import { Form, Input, Select } from 'antd';
import { useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { api } from '../../../shared/api/client';
import { useVersionedSave } from '../editing/use-versioned-save';
import { adminPath, useWrite } from '../api/use-admin-mutation';
import { SendOnceDialog } from '../forms/form-dialog';
import { useSecret } from '../ui/use-secret-dialog';

interface Props {
  format: WebhookFormat;
  /** The one to edit. Without it, a new one is made. */
  webhook?: Webhook;
  onClosed: () => void;
}

const REQUIRED = [{ required: true, whitespace: true }];
const TYPES = Object.entries(EVENT_NAMES).map(([value, label]) => ({ value, label }));
const CONTENT_TYPES = ['application/json', 'application/cloudevents+json'].map((value) => ({
  value,
}));

export function WebhookDialog({ format, webhook, onClosed }: Props) {
  const [form] = Form.useForm<WebhookChange>();
  const [navigate, show] = [useNavigate(), useSecret()];
  const isStore = format === 'xapi';
  // The page goes on reading the webhook, but the form is an edit of the version that it opened on.
  const [base, setBase] = useState(webhook);
  const [isEdited, setEdited] = useState(false);
  const path = adminPath(`webhooks/${webhook?.id}`);
  const change = useVersionedSave({
    form,
    read: () => api.get<Webhook>(path),
    send: (body) => api.patch<Partial<WebhookWithSecret>>(path, body),
    onCombined: setBase,
  });

  function send({ password, ...values }: WebhookChange) {
    const body = { ...values, ...(password && { password }) };
    return base
      ? change(body, base)
      : api.post<WebhookWithSecret>(adminPath('webhooks'), { ...body, format });
  }
  const save = useWrite(send, {
    done: webhook ? 'Saved' : 'Added',
    form,
    onSuccess({ id, secret }) {
      // Not sooner: leaving this page would take the secret off the screen.
      const open = () => void navigate(`/admin/integrations/webhooks/${id}`);
      if (secret)
        show('Its signing secret', secret, 'The receiver needs it to verify deliveries.', open);
      else if (!webhook) open();
    },
  });

  return (
    <SendOnceDialog
      title={`${webhook ? 'Edit' : 'New'} ${isStore ? 'xAPI store' : 'webhook'}`}
      okText={webhook ? 'Save' : 'Add'}
      initialValues={
        webhook
          ? { ...webhook, username: webhook.username ?? undefined }
          : { contentType: 'application/json' }
      }
      write={save}
      asksToDiscard={isEdited}
      onValuesChange={() => {
        setEdited(true);
      }}
      {...{ form, onClosed }}
    >
      <Form.Item
        name="url"
        label="Address"
        rules={REQUIRED}
        extra={isStore && 'The learning record store’s xAPI endpoint.'}
      >
        <Input type="url" placeholder="https://" maxLength={2000} autoComplete="off" />
      </Form.Item>
      <Form.Item name="description" label="Name">
        <Input maxLength={200} autoComplete="off" />
      </Form.Item>
      {isStore ? (
        <>
          <Form.Item name="username" label="Key" rules={REQUIRED}>
            <Input maxLength={500} autoComplete="off" />
          </Form.Item>
          <Form.Item
            name="password"
            label="Secret"
            rules={webhook ? [] : REQUIRED}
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
              options={TYPES}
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
    </SendOnceDialog>
  );
}
