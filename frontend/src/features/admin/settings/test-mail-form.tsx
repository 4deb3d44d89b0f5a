import { useMutation } from '@tanstack/react-query';
import { Alert, Button, Form } from 'antd';
import { useUser } from '../../../shared/account/user';
import { explain } from '../../../shared/api/errors';
import { TextItem } from './fields';
import { sendTestMail } from './queries';

const OUTCOMES = {
  sent: { type: 'success', title: 'The mail server accepted it. Check the inbox, and its spam.' },
  written: { type: 'warning', title: 'Not sent: with no mail server, it was written to a file.' },
  failed: { type: 'error', title: 'Sending failed. Check SMTP_URL and MAIL_FROM.' },
} as const;

export function TestMailForm() {
  const { email } = useUser();
  // Not `useAdminMutation`, which would call every answer a success.
  const { mutate, data, error, isPending } = useMutation({
    mutationFn: sendTestMail,
  });

  return (
    <section className="grid grid-cols-1 gap-3">
      <h3 className="text-lg">Test e-mail</h3>
      <Form
        name="test-mail"
        layout="vertical"
        requiredMark={false}
        initialValues={{ email }}
        onFinish={mutate}
      >
        <TextItem name="email" label="Send to" type="email" />
        <Button htmlType="submit" loading={isPending}>
          Send a test e-mail
        </Button>
      </Form>
      {data && <Alert showIcon {...OUTCOMES[data.outcome]} description={data.detail} />}
      {error && <Alert showIcon type="error" title={explain(error)} />}
    </section>
  );
}
