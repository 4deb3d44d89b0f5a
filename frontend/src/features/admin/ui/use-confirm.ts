import { App } from 'antd';
import { listen } from '../../../shared/lib/listen';

export interface Confirmation {
  title: string;
  content?: string;
  okText: string;
  cancelText?: string;
  /** False for what can be undone. */
  danger?: boolean;
}

export const DISCARD: Confirmation = {
  title: 'Discard your changes?',
  okText: 'Discard',
  cancelText: 'Keep editing',
};

export const DISCARD_WITH_UPLOAD: Confirmation = {
  ...DISCARD,
  content: 'A file is still uploading.',
};

export const STOP_UPLOAD: Confirmation = {
  title: 'Stop the upload?',
  content: 'A file is still on its way. If you close this, you will have to upload it again.',
  okText: 'Stop and close',
  cancelText: 'Keep uploading',
};

/** Asks, and stays open until what was confirmed is done. A write itself says how it went. */
export function useConfirm() {
  const { modal } = App.useApp();

  return ({ danger = true, ...texts }: Confirmation, onConfirm: () => unknown) => {
    const dialog = modal.confirm({
      ...texts,
      okButtonProps: { danger },
      focusable: { autoFocusButton: 'cancel' },
      onOk: () => Promise.resolve(onConfirm()).catch(() => undefined),
      afterClose: () => {
        stopListening();
      },
    });
    // After Back, it would ask about a page that is no longer behind it.
    const stopListening = listen(window, ['popstate'], dialog.destroy);
  };
}
