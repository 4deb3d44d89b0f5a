import type { Course } from '@academy/api-types';
import { Form, Radio } from 'antd';
import { toOptions } from '../ui/options';
import { ACCESS_LABELS } from './course-labels';

const HINTS: Record<Course['access'], string> = {
  paid: 'Anyone can see it, and buy it once it has a price.',
  free: 'Anyone who signs in has the whole course. Whoever has opened a module keeps it, even if you later charge for it.',
  invitation: 'It is not listed or sold. Only the people whom you give access can see it.',
};

/** The field of a course's form that says how learners get in. */
export function AccessItem({ disabled }: { disabled?: boolean }) {
  const access = Form.useWatch<Course['access'] | undefined>('access');
  const hint = disabled ? 'Only an admin can change this.' : access && HINTS[access];

  return (
    <Form.Item name="access" label="Access" required extra={hint}>
      <Radio.Group aria-label="Access" disabled={disabled} options={toOptions(ACCESS_LABELS)} />
    </Form.Item>
  );
}
