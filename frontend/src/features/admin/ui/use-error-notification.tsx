import { App } from 'antd';

/** Says what failed, and below that why. */
export function useErrorNotification() {
  const { notification } = App.useApp();

  return (summary: string, reason: string) => {
    const description = (
      <>
        <p>{summary}</p>
        <p>{reason}</p>
      </>
    );
    notification.error({ title: 'Error', description });
  };
}
