import type { Course } from '@academy/api-types';
import { Form, Switch } from 'antd';
import { typedKeys } from '../ui/options';
import { CourseForm } from './course-form';

const EXTRAS: Record<keyof Course['extras'], { label: string; hint: string }> = {
  assessment: {
    label: 'Skill assessment',
    hint: 'A test of the course’s skills, from which each learner gets a path. It shows once it has questions.',
  },
  onboarding: {
    label: 'Onboarding questions',
    hint: 'Asks newcomers about their business and their goals.',
  },
  tools: { label: 'Tools', hint: 'A page of the tools that the course recommends.' },
  calculators: {
    label: 'Calculators',
    hint: 'Business calculators, such as return on investment and customer value.',
  },
  caseStudies: { label: 'Case studies', hint: 'A page of worked examples.' },
  services: { label: 'Services page', hint: 'A page that offers your own services.' },
};

export function ExtrasForm({ course }: { course: Course }) {
  return (
    <CourseForm
      course={course}
      name="extras"
      title="Extras"
      about="What the course has besides its modules. Switching one off hides it, and deletes nothing."
    >
      <div className="grid grid-cols-1 gap-x-6 sm:grid-cols-2">
        {typedKeys(EXTRAS).map((name) => (
          <Form.Item
            key={name}
            name={['extras', name]}
            label={EXTRAS[name].label}
            extra={EXTRAS[name].hint}
            required
          >
            <Switch />
          </Form.Item>
        ))}
      </div>
    </CourseForm>
  );
}
