import { useQuery } from '@tanstack/react-query';
import { Form, Input, Radio, Select } from 'antd';
import { deviceTimeZone } from '../../../../shared/lib/time-zone';
import { useAdminMutation } from '../../api/use-admin-mutation';
import { coursesQuery } from '../../courses/queries';
import { FormDialog } from '../../forms/form-dialog';
import { grantAccess } from '../queries';

export interface GrantValues {
  /** The form has it only where there are courses to choose from. */
  courseId?: string;
  /** It is asked apart from the day, so that a half-typed day cannot give the course for good. */
  hasEnd: boolean;
  lastDay?: string;
}

const LENGTHS = [
  { value: false, label: 'With no end' },
  { value: true, label: 'Until a day' },
];

const toEndOfDay = (day: string) => new Date(`${day}T23:59:59`);

const LAST_DAY_RULES = [
  { required: true, message: 'Enter the whole date' },
  {
    validator: (_: unknown, day?: string) =>
      !day || toEndOfDay(day).getTime() > Date.now()
        ? Promise.resolve()
        : Promise.reject(new Error('Must be today or later')),
  },
];

interface Props {
  userId: string;
  initialValues: GrantValues;
  onClosed: () => void;
}

export function GrantDialog({ userId, initialValues, onClosed }: Props) {
  const [form] = Form.useForm<GrantValues>();
  const hasEnd = Form.useWatch('hasEnd', form);
  const courses = useQuery(coursesQuery).data ?? [];
  const grant = useAdminMutation(
    ({ courseId = initialValues.courseId, lastDay }: GrantValues) =>
      grantAccess(userId, { courseId, endsAt: lastDay ? toEndOfDay(lastDay).toISOString() : null }),
    { successMessage: 'Access granted', form },
  );

  return (
    <FormDialog
      title="Grant access"
      okText="Grant"
      initialValues={initialValues}
      mutation={grant}
      form={form}
      onClosed={onClosed}
    >
      <p className="mb-4 text-muted">
        The course opens with no order. This replaces any grant that they have for it.
      </p>
      {courses.length > 1 && (
        <Form.Item
          name="courseId"
          label="Course"
          rules={[{ required: true, message: 'Choose a course' }]}
        >
          <Select
            showSearch={{ optionFilterProp: 'label' }}
            options={courses.map(({ id, title, status }) => ({
              value: id,
              label: status === 'published' ? title : `${title} (${status})`,
            }))}
          />
        </Form.Item>
      )}
      <Form.Item name="hasEnd">
        <Radio.Group aria-label="For how long" options={LENGTHS} />
      </Form.Item>
      {hasEnd && (
        <Form.Item
          name="lastDay"
          label="Last day"
          rules={LAST_DAY_RULES}
          extra={`Access ends at the end of this day in ${deviceTimeZone()}, this device’s time zone.`}
        >
          <Input type="date" max="2999-12-30" />
        </Form.Item>
      )}
    </FormDialog>
  );
}
