import type { CatalogueResources, ListedModule, StoredFile } from '@academy/contracts';
import { Form, Input, Select } from 'antd';
import { useState } from 'react';
import { useRead } from '../api/use-admin-mutation';
import { TextBox } from '../forms/text-area';
import { Uploader } from '../uploads/uploader';
import { SEARCH_BY_LABEL } from '../forms/search-by-label';
import { required, type Kind } from './resource-kind';

type Template = CatalogueResources['templates'][number];

const labelOf = ({ name, size }: StoredFile) =>
  `${name} (${Math.ceil(size / 1024).toLocaleString('en-US')} KB)`;

export const TEMPLATES: Kind<Template> = {
  path: 'templates',
  title: 'Templates',
  noun: 'Template',
  itemsIn: ({ templates }) => templates,
  nameOf: ({ title }) => title,
  columns: [
    {
      title: 'File',
      render: (_, { id, file }) => <a href={`/api/templates/${id}/file`}>{labelOf(file)}</a>,
    },
  ],
  defaults: {},
  Fields: TemplateFields,
};

function TemplateFields({ item }: { item?: Template }) {
  const modules = useRead<ListedModule[]>('modules');

  return (
    <>
      <Form.Item name="title" label="Title" rules={required}>
        <Input dir="auto" maxLength={200} />
      </Form.Item>
      <Form.Item name="description" label="Description" rules={required}>
        <TextBox rows={2} />
      </Form.Item>
      <Form.Item
        name="fileUrl"
        label="File"
        required
        rules={[{ required: !item, message: 'Upload a file' }]}
      >
        <FileField current={item?.file} />
      </Form.Item>
      <Form.Item
        name="moduleId"
        label="Module"
        extra="It is free if this module is. Otherwise it needs the full course."
      >
        <Select
          allowClear
          placeholder="None"
          loading={modules.isPending}
          showSearch={SEARCH_BY_LABEL}
          options={modules.data?.map(({ id, title }) => ({ value: id, label: title }))}
        />
      </Form.Item>
    </>
  );
}

interface FileProps {
  current?: StoredFile;
  id?: string;
  /** The link of a file that was uploaded in its place. */
  value?: string;
  onChange?: (link: string) => void;
}

function FileField({ current, id, value, onChange }: FileProps) {
  const [uploaded, setUploaded] = useState<StoredFile>();
  const file = value ? uploaded : current;
  // A draft that is brought back has only the link.
  const unnamed = value ? 'The file that you uploaded' : '';

  return (
    <Uploader
      purpose="template"
      onUploaded={(upload) => {
        setUploaded(upload);
        onChange?.(upload.url);
      }}
    >
      <Input id={id} readOnly placeholder="No file yet" value={file ? labelOf(file) : unnamed} />
    </Uploader>
  );
}
