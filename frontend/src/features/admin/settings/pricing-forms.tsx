import type { Course, SavedFaq } from '@academy/api-types';
import type { SalesFact } from '@academy/contracts';
import { Form, Select } from 'antd';
import { FormHeading, PlaceholderHelp, RowList, TextItem } from './fields';
import { SalesTextForm } from './site-text-form';

type Condition = SavedFaq['shown'];

const PLACEHOLDERS: Record<SalesFact, string> = {
  course: "The course's title",
  price: 'Such as $89',
  guaranteeDays: 'Such as 30',
  guaranteePeriod: 'Such as 30 days',
  maxSeats: 'The most seats in one order',
  modules: 'Such as 16 modules',
  duration: 'How long the course takes',
  tools: 'Such as 60 tools',
  templates: 'Such as 10 templates',
  materials: 'The prompts, templates and tools, as a phrase',
};

const CONDITIONS: { value: Condition; label: string }[] = [
  { value: 'always', label: 'Always' },
  { value: 'with-guarantee', label: 'While there is a guarantee' },
  { value: 'without-guarantee', label: 'While there is no guarantee' },
];

const BLANK: { shown: Condition } = { shown: 'always' };

const ConditionItem = ({ row }: { row: number }) => (
  <Form.Item name={[row, 'shown']} label="Shown" required>
    <Select options={CONDITIONS} />
  </Form.Item>
);

export function PricingForm({ course }: { course: Pick<Course, 'id'> }) {
  return (
    <SalesTextForm
      id="pricing"
      courseId={course.id}
      title="Pricing page"
      about="The words around the price."
    >
      <TextItem name="headline" label="Headline" />
      <TextItem name="introduction" label="Introduction" rows={2} />
      <TextItem name="eyebrow" label="Line above the course's title" />
      <FormHeading>What is included</FormHeading>
      <PlaceholderHelp placeholders={PLACEHOLDERS} />
      <RowList name="features" noun="feature" max={20} blank={BLANK}>
        {(row) => (
          <div className="grid grid-cols-1 gap-x-4 lg:grid-cols-[minmax(0,1fr)_14rem]">
            <TextItem name={[row, 'text']} label="Text" />
            <ConditionItem row={row} />
          </div>
        )}
      </RowList>
    </SalesTextForm>
  );
}

export function FaqForm({ course }: { course: Pick<Course, 'id'> }) {
  return (
    <SalesTextForm
      id="faq"
      courseId={course.id}
      title="FAQ"
      about="The questions under the price. With none, the section is left out."
    >
      <PlaceholderHelp placeholders={PLACEHOLDERS} />
      <RowList name="questions" noun="question" max={30} blank={BLANK}>
        {(row) => (
          <>
            <div className="grid grid-cols-1 gap-x-4 lg:grid-cols-[minmax(0,1fr)_14rem]">
              <TextItem name={[row, 'question']} label="Question" />
              <ConditionItem row={row} />
            </div>
            <TextItem name={[row, 'answer']} label="Answer" rows={2} />
          </>
        )}
      </RowList>
    </SalesTextForm>
  );
}
