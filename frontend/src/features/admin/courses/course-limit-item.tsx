import { useQuery } from '@tanstack/react-query';
import { Form, Select } from 'antd';
import { SEARCH_BY_LABEL } from '../forms/search-by-label';
import { coursesQuery } from './queries';

interface Props {
  extra: string;
  /** Shows it in an academy with one course too, so that a limit that is saved can be lifted. */
  isSet?: boolean;
}

/** A form's `courseIds`, which stands for the whole academy while it is empty. */
export function CourseLimitItem({ extra, isSet = false }: Props) {
  const courses = useQuery(coursesQuery).data ?? [];
  if (courses.length < 2 && !isSet) return null;

  return (
    <Form.Item name="courseIds" label="Courses" extra={extra}>
      <Select
        mode="multiple"
        placeholder="The whole academy"
        showSearch={SEARCH_BY_LABEL}
        options={courses.map(({ id, title }) => ({ value: id, label: title }))}
        labelRender={({ label }) => label ?? 'A deleted course'}
      />
    </Form.Item>
  );
}
