import { App, Typography } from 'antd';

/** Shows a secret that cannot be read again. Only its button closes it. */
export function useSecretDialog() {
  const { modal } = App.useApp();

  return (title: string, secret: string, advice: string, afterClose?: () => void) => {
    modal.success({
      title,
      afterClose,
      okText: 'I have copied it',
      keyboard: false,
      width: 560,
      content: (
        <>
          <p className="mb-3">{advice} It will not be shown again.</p>
          <Typography.Text copyable={{ text: secret }}>
            <code className="font-mono break-all">{secret}</code>
          </Typography.Text>
        </>
      ),
    });
  };
}
