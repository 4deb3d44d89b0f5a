import { App } from 'antd';

interface Question {
  title: string;
  content?: string;
  okText: string;
  cancelText?: string;
  /** False for what can be undone. */
  danger?: boolean;
}

export const DISCARD: Question = {
  title: 'Discard your changes?',
  okText: 'Discard',
  cancelText: 'Keep editing',
};

export const DISCARD_WITH_UPLOAD: Question = { ...DISCARD, content: 'A file is still uploading.' };

export const STOP_UPLOAD: Question = {
  title: 'Stop the upload?',
  content: 'A file is still on its way. If you close this, you will have to upload it again.',
  okText: 'Stop and close',
  cancelText: 'Keep uploading',
};

/** Asks, and stays open until what was confirmed is done. A write itself says how it went. */
export function useConfirm() {
  const { modal } = App.useApp();

  return ({ danger = true, ...question }: Question, act: () => unknown) => {
    modal.confirm({
      ...question,
      okButtonProps: { danger },
      focusable: { autoFocusButton: 'cancel' },
      onOk: () => Promise.resolve(act()).catch(() => undefined),
    });
  };
}
