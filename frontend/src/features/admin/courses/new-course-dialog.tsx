import type { NewCourse } from '@academy/api-types';
import { useQuery } from '@tanstack/react-query';
import { Form } from 'antd';
import { useNavigate } from 'react-router-dom';
import { useAdminMutation } from '../api/use-admin-mutation';
import { FormDialog } from '../forms/form-dialog';
import { moneyRule } from '../forms/money-rule';
import { NumberItem } from '../forms/number-input';
import { TextItem } from '../settings/fields';
import { AccessItem } from './access-item';
import { coursePath } from './course-labels';
import { coursesQuery, createCourse } from './queries';

interface Values extends Pick<NewCourse, 'title' | 'description' | 'access'> {
  price?: number | null;
}

export function NewCourseDialog({ onClosed }: { onClosed: () => void }) {
  const navigate = useNavigate();
  const [form] = Form.useForm<Values>();
  const isPaid = Form.useWatch('access', form) === 'paid';
  const currency = useQuery(coursesQuery).data?.[0]?.currency;
  const create = useAdminMutation(
    ({ price, ...values }: Values) =>
      createCourse({ ...values, price: price ?? undefined, status: 'draft' }),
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
      {isPaid && currency && (
        <NumberItem
          name="price"
          label="Price"
          rule={moneyRule(currency)}
          suffix={currency}
          optional
        />
      )}
    </FormDialog>
  );
}
