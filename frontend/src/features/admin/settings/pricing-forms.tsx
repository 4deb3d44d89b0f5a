import type { Conditional, SalesFact } from '@academy/contracts';
import { Form, Select } from 'antd';
import { Facts, Heading, Rows, Text } from './fields';
import { TextForm } from './site-text-form';

const MEANINGS: Record<SalesFact, string> = {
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

const CONDITIONS: { value: Conditional['shown']; label: string }[] = [
  { value: 'always', label: 'Always' },
  { value: 'with-guarantee', label: 'While there is a guarantee' },
  { value: 'without-guarantee', label: 'While there is no guarantee' },
];

const BLANK: Conditional = { shown: 'always' };

const Shown = ({ row }: { row: number }) => (
  <Form.Item name={[row, 'shown']} label="Shown" required>
    <Select options={CONDITIONS} />
  </Form.Item>
);

export function PricingForm() {
  return (
    <TextForm id="pricing" title="Pricing page" about="The words around the price.">
      <Text name="headline" label="Headline" />
      <Text name="introduction" label="Introduction" rows={2} />
      <Text name="eyebrow" label="Line above the course's title" />
      <Heading>What is included</Heading>
      <Facts meanings={MEANINGS} />
      <Rows name="features" noun="feature" max={20} blank={BLANK}>
        {(row) => (
          <div className="grid grid-cols-1 gap-x-4 lg:grid-cols-[minmax(0,1fr)_14rem]">
            <Text name={[row, 'text']} label="Text" />
            <Shown row={row} />
          </div>
        )}
      </Rows>
    </TextForm>
  );
}

export function FaqForm() {
  return (
    <TextForm
      id="faq"
      title="FAQ"
      about="The questions under the price. With none, the section is left out."
    >
      <Facts meanings={MEANINGS} />
      <Rows name="questions" noun="question" max={30} blank={BLANK}>
        {(row) => (
          <>
            <div className="grid grid-cols-1 gap-x-4 lg:grid-cols-[minmax(0,1fr)_14rem]">
              <Text name={[row, 'question']} label="Question" />
              <Shown row={row} />
            </div>
            <Text name={[row, 'answer']} label="Answer" rows={2} />
          </>
        )}
      </Rows>
    </TextForm>
  );
}
