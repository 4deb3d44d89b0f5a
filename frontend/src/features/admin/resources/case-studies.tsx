import type { CaseStudy, CaseStudyInput } from '@academy/api-types';
import { Checkbox, Form, Input, Select } from 'antd';
import type { NumberRule } from '../../../shared/numbers/read-number';
import { Badge } from '../../../shared/ui/badge';
import { MarkdownField } from '../forms/markdown-field';
import { NumberItem } from '../forms/number-input';
import { REQUIRED_TEXT } from '../forms/rules';
import { TextArea } from '../forms/text-area';
import { toOptions } from '../ui/options';
import { UploadField } from '../uploads/upload-field';
import { caseStudyCollection, type EditableCaseStudy } from './queries';
import type { ResourceKind } from './resource-kind';

const INDUSTRIES: Record<CaseStudy['industry'], string> = {
  'e-commerce': 'E-commerce',
  saas: 'SaaS',
  consulting: 'Consulting',
  other: 'Other',
};

const ROI: NumberRule = { kind: 'percent', min: -100, max: 100_000, decimals: 0 };

export const CASE_STUDIES: ResourceKind<EditableCaseStudy, CaseStudyInput> = {
  key: 'case-studies',
  extra: 'caseStudies',
  getCollection: caseStudyCollection,
  title: 'Case Studies',
  noun: 'Case Study',
  getName: ({ title }) => title,
  columns: [
    {
      title: 'Industry',
      className: 'whitespace-nowrap',
      render: (_, { industry }) => INDUSTRIES[industry],
    },
    { title: 'ROI', align: 'right', render: (_, { roiPercentage }) => `${roiPercentage}%` },
    {
      title: 'Marked as',
      render: (_, { featured, illustrative }) => (
        <div className="flex gap-1">
          {illustrative && <Badge>Made up</Badge>}
          {featured && <Badge tone="brand">Featured</Badge>}
        </div>
      ),
    },
  ],
  defaults: { industry: 'other', featured: false, illustrative: true },
  Fields: () => (
    <>
      <Form.Item name="title" label="Title" rules={REQUIRED_TEXT}>
        <Input dir="auto" maxLength={200} />
      </Form.Item>
      <Form.Item name="description" label="Description" rules={REQUIRED_TEXT}>
        <TextArea rows={2} />
      </Form.Item>
      <div className="grid grid-cols-1 gap-x-4 sm:grid-cols-3">
        <Form.Item name="industry" label="Industry" required>
          <Select options={toOptions(INDUSTRIES)} />
        </Form.Item>
        <NumberItem name="roiPercentage" label="ROI (%)" rule={ROI} />
        <Form.Item name="timeToRoi" label="Time to ROI" rules={REQUIRED_TEXT}>
          <Input maxLength={40} placeholder="3 months" />
        </Form.Item>
      </div>
      <Form.Item name="imageUrl" label="Image">
        <UploadField purpose="artwork" />
      </Form.Item>
      <Form.Item name="content" label="Story" rules={REQUIRED_TEXT}>
        <MarkdownField />
      </Form.Item>
      <div className="grid gap-2">
        <Form.Item name="featured" valuePropName="checked" noStyle>
          <Checkbox>Featured: the dashboard shows the first one that is</Checkbox>
        </Form.Item>
        <Form.Item name="illustrative" valuePropName="checked" noStyle>
          <Checkbox>A made-up scenario, and marked as one for learners</Checkbox>
        </Form.Item>
      </div>
    </>
  ),
};
