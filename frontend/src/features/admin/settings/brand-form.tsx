import { Form, Input } from 'antd';
import { UploadField } from '../uploads/upload-field';
import { TextItem } from './fields';
import { SiteTextForm } from './site-text-form';

const COLOR = /^#[\da-f]{6}$/i;

export function BrandForm() {
  return (
    <SiteTextForm
      id="brand"
      title="Brand"
      about="Shown on every page, on certificates and in mail."
    >
      <TextItem name="name" label="Name" />
      <Form.Item
        name="logoUrl"
        label="Logo"
        rules={[{ required: false }]}
        extra="A square picture that shows on both light and dark. It is also the tab's icon and the picture in link previews."
      >
        <UploadField purpose="logo" />
      </Form.Item>
      <Form.Item
        name="color"
        label="Colour"
        rules={[{ required: true, pattern: COLOR, message: 'Must be a colour such as #4f46e5' }]}
        extra="Buttons and links get a darker or lighter shade of it where they would be hard to read."
      >
        <ColorField />
      </Form.Item>
      <TextItem name="tagline" label="Tagline" hint="Follows the name in the footer." optional />
      <TextItem
        name="description"
        label="Description"
        hint="For search engines and link previews."
      />
    </SiteTextForm>
  );
}

interface ColorProps {
  id?: string;
  value?: string;
  onChange?: (color: string) => void;
}

function ColorField({ value = '', onChange, ...field }: ColorProps) {
  return (
    <div className="flex max-w-52 gap-2">
      <input
        type="color"
        aria-label="Pick from a palette"
        className="h-9 w-12 shrink-0 cursor-pointer"
        value={COLOR.test(value) ? value : '#000000'}
        onChange={({ target }) => onChange?.(target.value)}
      />
      <Input {...field} value={value} onChange={({ target }) => onChange?.(target.value.trim())} />
    </div>
  );
}
