import type { Tool, ToolInput } from '@academy/api-types';
import { Form, Input, Select } from 'antd';
import { REQUIRED_TEXT } from '../forms/rules';
import { TextArea } from '../forms/text-area';
import { toOptions } from '../ui/options';
import { toolCollection, type EditableTool } from './queries';
import type { ResourceKind } from './resource-kind';

const CATEGORIES: Record<Tool['category'], string> = {
  analytics: 'Analytics',
  automation: 'Automation',
  crm: 'CRM',
  research: 'Research',
  creative: 'Creative',
  content: 'Content',
  development: 'Development',
  productivity: 'Productivity',
};
const ICONS: Record<Tool['icon'], string> = {
  robot: 'Robot',
  calculator: 'Calculator',
  'chart-line': 'Line chart',
  'bar-chart': 'Bar chart',
  users: 'People',
  zap: 'Lightning',
  search: 'Magnifier',
  image: 'Picture',
  edit: 'Pen',
  code: 'Code',
  palette: 'Palette',
  brain: 'Brain',
};
const COLOURS: Record<Tool['color'], string> = {
  primary: 'Brand',
  accent: 'Accent',
  success: 'Green',
  warning: 'Amber',
  secondary: 'Grey',
};

export const TOOLS: ResourceKind<EditableTool, ToolInput> = {
  key: 'tools',
  extra: 'tools',
  getCollection: toolCollection,
  title: 'Tools',
  noun: 'Tool',
  getName: ({ name }) => name,
  columns: [{ title: 'Category', render: (_, { category }) => CATEGORIES[category] }],
  defaults: { category: 'productivity', icon: 'robot', color: 'primary' },
  Fields: () => (
    <>
      <Form.Item name="name" label="Name" rules={REQUIRED_TEXT}>
        <Input dir="auto" maxLength={200} />
      </Form.Item>
      <Form.Item name="description" label="Description" rules={REQUIRED_TEXT}>
        <TextArea rows={2} />
      </Form.Item>
      <Form.Item
        name="url"
        label="Address"
        rules={REQUIRED_TEXT}
        extra="A link, or a path of the academy's own such as /roi-calculator."
      >
        <Input placeholder="https://" />
      </Form.Item>
      <div className="grid grid-cols-1 gap-x-4 sm:grid-cols-3">
        <Form.Item name="category" label="Category" required>
          <Select options={toOptions(CATEGORIES)} />
        </Form.Item>
        <Form.Item name="icon" label="Icon" required>
          <Select options={toOptions(ICONS)} />
        </Form.Item>
        <Form.Item name="color" label="Colour" required>
          <Select options={toOptions(COLOURS)} />
        </Form.Item>
      </div>
      <Form.Item
        name="keywords"
        label="Keywords"
        extra="Other words for its jobs, separated by commas. Search and the mentor use them."
      >
        <TextArea rows={1} />
      </Form.Item>
    </>
  ),
};
