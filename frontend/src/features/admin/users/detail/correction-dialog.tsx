import type { Certificate, CertificateCorrection } from '@academy/api-types';
import { Form, Input } from 'antd';
import { useState } from 'react';
import { useAdminMutation } from '../../api/use-admin-mutation';
import { useVersionedSave } from '../../editing/use-versioned-save';
import { FormDialog } from '../../forms/form-dialog';
import { correctCertificate, fetchCertificate } from '../queries';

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
    read: () => fetchCertificate(id),
    send: (body) => correctCertificate(id, body),
    onCombined: setBase,
  });
  const correction = useAdminMutation((values: CertificateCorrection) => save(values, base), {
    successMessage: 'Certificate corrected',
    form,
  });

  return (
    <FormDialog
      title="Correct this certificate"
      okText="Save correction"
      form={form}
      initialValues={{ name, courseName }}
      mutation={correction}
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
    </FormDialog>
  );
}
