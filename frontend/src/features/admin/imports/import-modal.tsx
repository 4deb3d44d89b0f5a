import { Modal } from 'antd';
import type { ReactNode } from 'react';

interface Props {
  title: string;
  isOpen: boolean;
  /** What the confirming button says. Null if there is nothing to do. */
  action: string | null;
  /** A newer preview is on its way, so the one on show cannot be confirmed. */
  isStale?: boolean;
  isApplying: boolean;
  onApply: () => void;
  onClose: () => void;
  children: ReactNode;
}

/** The frame of an import's dialog. It cannot be closed while it applies. */
export function ImportModal(props: Props) {
  const { title, isOpen, action, isStale = false, isApplying, onApply, onClose, children } = props;
  return (
    <Modal
      open={isOpen}
      title={title}
      width={720}
      style={{ top: 24 }}
      classNames={{ body: 'max-h-[calc(100dvh-11rem)] overflow-y-auto' }}
      okText={action ?? 'Import'}
      okButtonProps={{ disabled: action === null || isStale }}
      confirmLoading={isApplying}
      onOk={onApply}
      cancelButtonProps={{ disabled: isApplying }}
      closable={!isApplying}
      keyboard={!isApplying}
      mask={{ closable: false }}
      onCancel={onClose}
    >
      <div className="grid grid-cols-1 gap-4">{children}</div>
    </Modal>
  );
}
