import type { UseMutationResult } from '@tanstack/react-query';
import { Form, Modal, type FormInstance } from 'antd';
import { useId, useRef, useState, type ReactNode } from 'react';
import { DISCARD, DISCARD_WITH_UPLOAD, useConfirm } from '../ui/use-confirm';
import {
  UploadsContext,
  usePendingUploads,
  WAITING_FOR_UPLOAD,
} from '../uploads/use-pending-uploads';

interface Props<Values, Answer> {
  title: string;
  okText: string;
  danger?: boolean;
  width?: number;
  /** Whether the form holds work that would be missed. */
  asksToDiscard?: boolean;
  form: FormInstance<Values>;
  initialValues?: object;
  mutation: UseMutationResult<Answer, Error, Values>;
  onValuesChange?: () => void;
  /** It is shown for as long as it is mounted, so this should unmount it. */
  onClosed: () => void;
  children: ReactNode;
}

/** A form in a dialog, which closes when its write has worked and keeps its values if not. */
export function FormDialog<Values, Answer>({
  title,
  okText,
  danger,
  width,
  asksToDiscard,
  form,
  initialValues,
  mutation,
  onValuesChange,
  onClosed,
  children,
}: Props<Values, Answer>) {
  const confirm = useConfirm();
  const uploads = usePendingUploads();
  const name = useId();
  const [isDismissed, setDismissed] = useState(false);
  // A second click can come before the render that shows the button as busy.
  const isSent = useRef(false);

  function send(values: Values) {
    if (isSent.current) return;
    isSent.current = true;
    mutation.mutate(values, {
      onError() {
        isSent.current = false;
      },
    });
  }

  function leave() {
    const dismiss = () => {
      uploads.stopWaiting();
      setDismissed(true);
    };
    if (uploads.isUploading) confirm(DISCARD_WITH_UPLOAD, dismiss);
    else if (asksToDiscard) confirm(DISCARD, dismiss);
    else dismiss();
  }

  return (
    <Modal
      title={title}
      width={width}
      okText={uploads.isWaiting ? WAITING_FOR_UPLOAD : okText}
      centered
      open={!isDismissed && !mutation.isSuccess}
      mask={{ closable: false }}
      confirmLoading={mutation.isPending || uploads.isWaiting}
      okButtonProps={{ danger, htmlType: 'submit', form: name }}
      onCancel={leave}
      afterClose={onClosed}
    >
      <Form
        name={name}
        form={form}
        initialValues={initialValues}
        onValuesChange={onValuesChange}
        layout="vertical"
        requiredMark="optional"
        noValidate
        scrollToFirstError={{ focus: true }}
        onSubmitCapture={uploads.holdSubmit(form)}
        onFinish={send}
      >
        <UploadsContext value={uploads.track}>{children}</UploadsContext>
      </Form>
    </Modal>
  );
}
