import type { ReplayFrom } from '@academy/api-types';
import { Form, Input } from 'antd';
import { useAdminMutation } from '../api/use-admin-mutation';
import { FormDialog } from '../forms/form-dialog';
import { replayEvents } from './queries';

const PAST = {
  validator: (_: unknown, text?: string) =>
    text && Date.parse(text) > Date.now()
      ? Promise.reject(new Error('Must be in the past'))
      : Promise.resolve(),
};

export function ReplayDialog({ webhookId, onClosed }: { webhookId: string; onClosed: () => void }) {
  const [form] = Form.useForm<ReplayFrom>();
  const replay = useAdminMutation(
    ({ since }: ReplayFrom) => replayEvents(webhookId, { since: new Date(since).toISOString() }),
    { successMessage: 'Replaying', form },
  );

  return (
    <FormDialog
      title="Replay from a date"
      okText="Replay"
      mutation={replay}
      form={form}
      onClosed={onClosed}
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
    </FormDialog>
  );
}
