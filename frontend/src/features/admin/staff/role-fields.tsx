import type { AssignableRole } from '@academy/contracts';
import { useQuery } from '@tanstack/react-query';
import { Form, Radio, Select } from 'antd';
import { coursesQuery } from '../courses/queries';
import { typedKeys } from '../ui/options';
import { ROLE_DUTIES, ROLE_LABELS } from './roles';

export interface RoleValues {
  role: AssignableRole;
  /** Only an instructor has one. */
  courseId: string;
}

const ROLE_OPTIONS = typedKeys(ROLE_LABELS).map((role) => ({
  value: role,
  label: (
    <>
      <span className="font-medium">{ROLE_LABELS[role]}</span>{' '}
      <span className="block text-muted">{ROLE_DUTIES[role]}</span>
    </>
  ),
}));

export function RoleFields() {
  const role = Form.useWatch<AssignableRole | undefined>('role');
  const courses = useQuery(coursesQuery);
  const options = courses.data?.map(({ id, title }) => ({ value: id, label: title })) ?? [];

  return (
    <>
      <Form.Item name="role" label="Role" rules={[{ required: true, message: 'Choose a role' }]}>
        <Radio.Group vertical options={ROLE_OPTIONS} />
      </Form.Item>
      {role === 'instructor' && (
        <Form.Item
          name="courseId"
          label="Course"
          initialValue={options.length === 1 ? options[0]?.value : undefined}
          rules={[{ required: true, message: 'Choose a course' }]}
        >
          <Select
            loading={courses.isPending}
            showSearch={{ optionFilterProp: 'label' }}
            options={options}
          />
        </Form.Item>
      )}
    </>
  );
}
