import type { StoredFile, TemplateEdit } from '@academy/api-types';
import { useQuery } from '@tanstack/react-query';
import { Form, Input, Select } from 'antd';
import { useState } from 'react';
import { REQUIRED_TEXT } from '../forms/rules';
import { SEARCH_BY_LABEL } from '../forms/search-by-label';
import { TextArea } from '../forms/text-area';
import { modulesQuery } from '../modules/queries';
import { Uploader } from '../uploads/uploader';
import { templateCollection, templateFileUrl, type EditableTemplate } from './queries';
import type { ResourceKind } from './resource-kind';

const describeFile = ({ name, size }: StoredFile) =>
  `${name} (${Math.ceil(size / 1024).toLocaleString('en-US')} KB)`;

export const TEMPLATES: ResourceKind<EditableTemplate, TemplateEdit> = {
  key: 'templates',
  getCollection: templateCollection,
  title: 'Templates',
  noun: 'Template',
  getName: ({ title }) => title,
  columns: [
    {
      title: 'File',
      render: (_, { id, file }) => <a href={templateFileUrl(id)}>{describeFile(file)}</a>,
    },
  ],
  defaults: {},
  Fields: TemplateFields,
};

function TemplateFields({ item, courseId }: { item?: EditableTemplate; courseId: string }) {
  const modules = useQuery(modulesQuery(courseId));

  return (
    <>
      <Form.Item name="title" label="Title" rules={REQUIRED_TEXT}>
        <Input dir="auto" maxLength={200} />
      </Form.Item>
      <Form.Item name="description" label="Description" rules={REQUIRED_TEXT}>
        <TextArea rows={2} />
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
      <Input
        id={id}
        readOnly
        placeholder="No file yet"
        value={file ? describeFile(file) : unnamed}
      />
    </Uploader>
  );
}
