import type { Certificate, CertificateCorrection } from '@academy/contracts';
import { Form, Input } from 'antd';
import { useState } from 'react';
import { api } from '../../../../shared/api/client';
import { useVersionedSave } from '../../editing/use-versioned-save';
import { adminPath, useWrite } from '../../api/use-admin-mutation';
import { SendOnceDialog } from '../../forms/form-dialog';

const REQUIRED = [{ required: true, whitespace: true, message: 'Is required' }];

interface Props {
  certificate: Certificate;
  onClosed: () => void;
}

export function CorrectionDialog({ certificate, onClosed }: Props) {
  const { id, name, courseName } = certificate;
  const [form] = Form.useForm<CertificateCorrection>();
  const [base, setBase] = useState(certificate);
  const save = useVersionedSave({
    form,
    read: () => api.get<Certificate>(`/api/certificates/${id}`),
    send: (body) => api.patch(adminPath(`certificates/${id}`), body),
    onCombined: setBase,
  });
  const write = useWrite((values: CertificateCorrection) => save(values, base), {
    done: 'Certificate corrected',
    form,
  });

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
