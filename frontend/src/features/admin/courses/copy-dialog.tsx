import type { Course, CourseCopyInput } from '@academy/api-types';
import { Form } from 'antd';
import { useNavigate } from 'react-router-dom';
import { useAdminMutation } from '../api/use-admin-mutation';
import { FormDialog } from '../forms/form-dialog';
import { TextItem } from '../settings/fields';
import { coursePath } from './course-labels';
import { copyCourse } from './queries';

export function CopyDialog({ course, onClosed }: { course: Course; onClosed: () => void }) {
  const navigate = useNavigate();
  const [form] = Form.useForm<CourseCopyInput>();
  const copy = useAdminMutation((input: CourseCopyInput) => copyCourse(course.id, input), {
    successMessage: 'Course copied',
    form,
    onSuccess: ({ id }) => void navigate(coursePath(id)),
  });

  return (
    <FormDialog
      title="Copy Course"
      okText="Make a copy"
      initialValues={{ title: `Copy of ${course.title}` }}
      mutation={copy}
      form={form}
      onClosed={onClosed}
    >
      <p className="mb-4 text-muted">
        The copy is a draft with modules, files, resources and sales texts of its own. It has no
        price, instructors or learners.
      </p>
      <TextItem name="title" label="Title of the copy" />
    </FormDialog>
  );
}
