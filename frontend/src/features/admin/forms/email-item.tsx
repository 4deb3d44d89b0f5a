import { Form, Input } from 'antd';
import { EMAIL_INPUT } from '../../../shared/form/email-input';

/** The `email` field of a form. It is another person's, so the browser must not fill in the admin's. */
export function EmailItem() {
  return (
    <Form.Item name="email" label="E-mail address" rules={[{ required: true }]}>
      <Input {...EMAIL_INPUT} autoComplete="off" />
    </Form.Item>
  );
}
