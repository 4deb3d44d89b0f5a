import type { Certificate, CertificateCorrection } from '@academy/contracts';
import { Form, Input } from 'antd';
import { api } from '../../../../shared/api/client';
import { adminPath, useWrite } from '../../kit/queries';
import { SendOnceDialog } from '../../kit/send-once-dialog';

const REQUIRED = [{ required: true, whitespace: true, message: 'Is required' }];

interface Props {
  certificate: Certificate;
  onClosed: () => void;
}

export function CorrectionDialog({ certificate: { id, name, courseName }, onClosed }: Props) {
  const [form] = Form.useForm<CertificateCorrection>();
  const write = useWrite(
    (values: CertificateCorrection) =>
      // Only what was edited, so that another admin's correction of the other field stays.
      api.patch(adminPath(`certificates/${id}`), {
        ...((values.name !== name || values.courseName === courseName) && { name: values.name }),
        ...(values.courseName !== courseName && { courseName: values.courseName }),
      }),
    { done: 'Certificate corrected', form },
  );

  return (
    <SendOnceDialog
      title="Correct this certificate"
      okText="Save correction"
      form={form}
      initialValues={{ name, courseName }}
      write={write}
      onClosed={onClosed}
    >
      <p className="mb-4">
        Make sure that it is still the same person. The certificate keeps its address, and the audit
        trail shows that you corrected it.
      </p>
      <Form.Item name="name" label="Name" rules={REQUIRED}>
        <Input dir="auto" />
      </Form.Item>
      <Form.Item name="courseName" label="Course title" rules={REQUIRED}>
        <Input dir="auto" />
      </Form.Item>
    </SendOnceDialog>
  );
}
