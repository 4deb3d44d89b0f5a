import type { CourseInput } from '@academy/api-types';
import { Form } from 'antd';
import { useNavigate } from 'react-router-dom';
import { useAdminMutation } from '../api/use-admin-mutation';
import { FormDialog } from '../forms/form-dialog';
import { TextItem } from '../settings/fields';
import { AccessItem } from './access-item';
import { coursePath } from './course-labels';
import { createCourse } from './queries';

type Values = Pick<CourseInput, 'title' | 'description' | 'access'>;

export function NewCourseDialog({ onClosed }: { onClosed: () => void }) {
  const navigate = useNavigate();
  const [form] = Form.useForm<Values>();
  const create = useAdminMutation(
    (values: Values) => createCourse({ ...values, status: 'draft' }),
    {
      successMessage: 'Course created',
      form,
      onSuccess: ({ id }) => void navigate(coursePath(id), { replace: true }),
    },
  );

  return (
    <FormDialog
      title="Add Course"
      okText="Create draft"
      initialValues={{ access: 'paid' }}
      mutation={create}
      form={form}
      onClosed={onClosed}
    >
      <p className="mb-4 text-muted">Only staff can see it until you publish it.</p>
      <TextItem name="title" label="Title" />
      <TextItem name="description" label="Description" rows={3} optional />
      <AccessItem />
    </FormDialog>
  );
}
