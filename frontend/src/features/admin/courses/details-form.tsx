import type { Course } from '@academy/api-types';
import { Form, Input, Radio } from 'antd';
import { useCan } from '../../../shared/account/use-can';
import { REQUIRED_TEXT } from '../forms/rules';
import { TextItem } from '../settings/fields';
import { UploadField } from '../uploads/upload-field';
import { AccessItem } from './access-item';
import { CourseForm } from './course-form';

const ORDERS = [
  { value: false, label: 'In any order' },
  { value: true, label: 'One after another' },
];

export function DetailsForm({ course }: { course: Course }) {
  const mayManage = useCan('courses:manage');

  return (
    <CourseForm
      course={course}
      name="details"
      title="Details"
      about="What visitors see of the course, and how learners get into it."
    >
      <TextItem name="title" label="Title" />
      <TextItem name="description" label="Description" rows={3} optional />
      <Form.Item
        name="imageUrl"
        label="Artwork"
        rules={[{ required: false }]}
        extra="A wide picture for the catalogue. Visitors can see it."
      >
        <UploadField purpose="artwork" />
      </Form.Item>
      <Form.Item
        name="slug"
        label="Address of the sales page"
        rules={REQUIRED_TEXT}
        extra="If you change it, links to the old address stop working."
      >
        <Input prefix="/c/" maxLength={64} autoCapitalize="none" spellCheck={false} />
      </Form.Item>
      <AccessItem disabled={!mayManage} />
      <Form.Item
        name="sequential"
        label="Modules open"
        required
        extra="With “One after another”, a module opens only when those before it are completed."
      >
        <Radio.Group aria-label="Modules open" options={ORDERS} />
      </Form.Item>
    </CourseForm>
  );
}
