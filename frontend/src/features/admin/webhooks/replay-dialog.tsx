import type { ReplayFrom } from '@academy/contracts';
import { Form, Input } from 'antd';
import { api } from '../../../shared/api/client';
import { adminPath, useWrite } from '../api/use-admin-mutation';
import { SendOnceDialog } from '../forms/form-dialog';

const PAST = {
  validator: (_: unknown, text?: string) =>
    text && Date.parse(text) > Date.now()
      ? Promise.reject(new Error('Must be in the past'))
      : Promise.resolve(),
};

export function ReplayDialog({ webhookId, onClosed }: { webhookId: string; onClosed: () => void }) {
  const [form] = Form.useForm<ReplayFrom>();
  const replay = useWrite(
    ({ since }: ReplayFrom) =>
      api.post(adminPath(`webhooks/${webhookId}/replay`), { since: new Date(since).toISOString() }),
    { done: 'Replaying', form },
  );

  return (
    <SendOnceDialog
      title="Replay from a date"
      okText="Replay"
      write={replay}
      {...{ form, onClosed }}
    >
      <p className="mb-3 text-muted">
        Every event since then is sent, including those from before this webhook was added. Each
        keeps its id, so a receiver can skip what it already has.
      </p>
      <Form.Item
        name="since"
        label="Since"
        rules={[{ required: true }, PAST]}
        extra="In this device's time zone."
      >
        <Input type="datetime-local" max="2999-12-31T23:59" />
      </Form.Item>
    </SendOnceDialog>
  );
}
