import { Modal, type ModalProps } from 'antd';
import type { ReactNode } from 'react';

const LINE = '1px solid var(--color-line)';

/** Ant Design's own rules would win over classes. */
const STYLES: ModalProps['styles'] = {
  container: {
    display: 'flex',
    flexDirection: 'column',
    height: '100dvh',
    padding: 0,
    borderRadius: 0,
  },
  header: { margin: 0, padding: '1rem 3.5rem 1rem 1.25rem', borderBottom: LINE },
  body: { flex: 1, overflowY: 'auto', background: 'var(--color-canvas)' },
  footer: { margin: 0, padding: '0.75rem 1rem', borderTop: LINE },
};

interface Props {
  title: string;
  footer?: ReactNode;
  onClose: () => void;
  children: ReactNode;
}

/** A dialog for long work. Its body scrolls, so that the title and the buttons stay in view. */
export function FullPageDialog({ title, footer, onClose, children }: Props) {
  return (
    <Modal
      open
      width="100%"
      style={{ top: 0, maxWidth: 'none', margin: 0, padding: 0 }}
      styles={STYLES}
      transitionName="ant-fade"
      title={title}
      mask={{ closable: false }}
      onCancel={onClose}
      footer={
        footer ? (
          <div className="mx-auto flex max-w-5xl flex-wrap justify-end gap-2 sm:px-2">{footer}</div>
        ) : null
      }
    >
      <div className="mx-auto max-w-5xl px-3 py-4 sm:p-6">{children}</div>
    </Modal>
  );
}
