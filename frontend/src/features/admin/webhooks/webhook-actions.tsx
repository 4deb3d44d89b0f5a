import type { SendAttempt, Webhook, WebhookWithSecret } from '@academy/contracts';
import { useMutation } from '@tanstack/react-query';
import { Alert, Button } from 'antd';
import { useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { api } from '../../../shared/api/client';
import { explain } from '../../../shared/api/errors';
import { adminPath, useWrite } from '../api/use-admin-mutation';
import { useConfirm } from '../ui/use-confirm';
import { ReplayDialog } from './replay-dialog';
import { useSecret } from '../ui/use-secret-dialog';
import { WebhookDialog } from './webhook-dialog';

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
  const path = adminPath(`webhooks/${id}`);
  const [confirm, show, navigate] = [useConfirm(), useSecret(), useNavigate()];
  const [dialog, setDialog] = useState<'edit' | 'replay'>();
  const onClosed = () => {
    setDialog(undefined);
  };

  const test = useMutation({ mutationFn: () => api.post<SendAttempt>(`${path}/test`) });
  const retry = useWrite(() => api.post(`${path}/retry`), { done: 'Trying again' });
  const pause = useWrite(() => api.patch(path, { paused: !paused }), {
    done: paused ? 'Resumed' : 'Paused',
  });
  const rotate = useWrite(() => api.post<WebhookWithSecret>(`${path}/secret`), {
    done: 'Secret rotated',
    onSuccess({ secret }) {
      show('Its new signing secret', secret ?? '', 'Give it to the receiver within 24 hours.');
    },
  });
  const remove = useWrite(() => api.delete(path), {
    done: 'Webhook deleted',
    onSuccess: () => void navigate('/admin/integrations'),
  });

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
          <Button
            loading={retry.isPending}
            onClick={() => {
              retry.mutate();
            }}
          >
            Retry now
          </Button>
        )}
        <Button
          type={paused ? 'primary' : 'default'}
          loading={pause.isPending}
          onClick={() => {
            pause.mutate();
          }}
        >
          {paused ? 'Resume' : 'Pause'}
        </Button>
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
          <Button
            onClick={() => {
              confirm(ROTATE, rotate.mutateAsync);
            }}
          >
            Rotate secret
          </Button>
        )}
        <Button
          danger
          onClick={() => {
            confirm(DELETE, remove.mutateAsync);
          }}
        >
          Delete
        </Button>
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
      {dialog === 'edit' && <WebhookDialog {...{ format, webhook, onClosed }} />}
      {dialog === 'replay' && <ReplayDialog webhookId={id} onClosed={onClosed} />}
    </>
  );
}
