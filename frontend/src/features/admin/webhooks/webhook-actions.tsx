import type { Webhook } from '@academy/api-types';
import { useMutation } from '@tanstack/react-query';
import { Alert, Button } from 'antd';
import { useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { explain } from '../../../shared/api/errors';
import { ActionButton } from '../ui/action-button';
import { useSecretDialog } from '../ui/use-secret-dialog';
import { deleteWebhook, retryWebhook, rotateSecret, testWebhook, updateWebhook } from './queries';
import { ReplayDialog } from './replay-dialog';
import { WebhookDialog } from './webhook-dialog';
import { WEBHOOK_LIST } from './webhook-status';

const ROTATE = {
  title: 'Make a new secret?',
  content:
    'For 24 hours, deliveries are signed with the present secret too. Give the receiver the new one by then.',
  okText: 'Rotate',
};
const DELETE = {
  title: 'Delete this webhook?',
  content: 'Its waiting events and its log go with it. To stop it for a while, pause it instead.',
  okText: 'Delete',
};

export function WebhookActions(webhook: Webhook) {
  const { id, format, paused, counts } = webhook;
  const navigate = useNavigate();
  const showSecret = useSecretDialog();
  const [dialog, setDialog] = useState<'edit' | 'replay'>();
  const onClosed = () => {
    setDialog(undefined);
  };

  const test = useMutation({ mutationFn: () => testWebhook(id) });
  const problem = test.error ? explain(test.error) : test.data?.problem;
  return (
    <>
      <div className="mt-4 flex flex-wrap gap-2">
        <Button
          loading={test.isPending}
          onClick={() => {
            test.mutate();
          }}
        >
          {format === 'xapi' ? 'Test connection' : 'Send test event'}
        </Button>
        {counts.retrying > 0 && !paused && (
          <ActionButton action={() => retryWebhook(id)} successMessage="Trying again">
            Retry now
          </ActionButton>
        )}
        <ActionButton
          type={paused ? 'primary' : 'default'}
          action={() => updateWebhook(id, { paused: !paused })}
          successMessage={paused ? 'Resumed' : 'Paused'}
        >
          {paused ? 'Resume' : 'Pause'}
        </ActionButton>
        <Button
          onClick={() => {
            setDialog('replay');
          }}
        >
          Replay from a date
        </Button>
        <Button
          onClick={() => {
            setDialog('edit');
          }}
        >
          Edit
        </Button>
        {format !== 'xapi' && (
          <ActionButton
            action={() => rotateSecret(id)}
            confirmation={ROTATE}
            successMessage="Secret rotated"
            onSuccess={({ secret }) => {
              showSecret(
                'Its new signing secret',
                secret ?? '',
                'Give it to the receiver within 24 hours.',
              );
            }}
          >
            Rotate secret
          </ActionButton>
        )}
        <ActionButton
          danger
          action={() => deleteWebhook(id)}
          confirmation={DELETE}
          successMessage="Webhook deleted"
          onSuccess={() => void navigate(WEBHOOK_LIST.to, { replace: true })}
        >
          Delete
        </ActionButton>
      </div>
      {(test.isSuccess || test.isError) && (
        <div className="mt-3">
          <Alert
            showIcon
            type={problem ? 'error' : 'success'}
            title={
              problem
                ? `The test failed: ${problem}`
                : `It answered ${test.data?.status} in ${test.data?.milliseconds} ms.`
            }
          />
        </div>
      )}
      {dialog === 'edit' && <WebhookDialog format={format} webhook={webhook} onClosed={onClosed} />}
      {dialog === 'replay' && <ReplayDialog webhookId={id} onClosed={onClosed} />}
    </>
  );
}
