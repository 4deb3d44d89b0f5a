import { App } from 'antd';

/** Says what failed, and below that why. */
export function useErrorNotification() {
  const { notification } = App.useApp();

  return (what: string, why: string) => {
    const description = (
      <>
        <p>{what}</p>
        <p>{why}</p>
      </>
    );
    notification.error({ title: 'Error', description });
  };
}
