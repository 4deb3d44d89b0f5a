import { Modal } from 'antd';
import type { ReactNode } from 'react';

interface Props {
  title: string;
  footer?: ReactNode;
  onClose: () => void;
  children: ReactNode;
}

/** Its body scrolls, so that the title and the buttons stay in view. */
export function WideDialog({ title, footer, onClose, children }: Props) {
  return (
    <Modal
      open
      centered
      width={920}
      title={title}
      mask={{ closable: false }}
      onCancel={onClose}
      footer={footer ? <div className="flex flex-wrap justify-end gap-2">{footer}</div> : null}
    >
      <div className="-mx-3 max-h-[calc(100dvh-13rem)] overflow-y-auto px-3 py-1">{children}</div>
    </Modal>
  );
}
