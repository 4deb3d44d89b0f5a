import { Input } from 'antd';
import { useState } from 'react';
import { Uploader } from './uploader';

interface Props {
  /** What may be uploaded. */
  purpose: 'logo' | 'artwork' | 'captions' | 'video';
  /** These three come from the `Form.Item` around it. The value is a link. */
  id?: string;
  value?: string | null;
  onChange?: (link: string) => void;
}

/** A link, which is typed in or made by an upload. */
export function UploadField({ purpose, id, value, onChange }: Props) {
  const [broken, setBroken] = useState<string>();
  const isPicture = purpose === 'logo' || purpose === 'artwork';

  return (
    <Uploader purpose={purpose} onUploaded={({ url }) => onChange?.(url)}>
      {isPicture && value && value !== broken && (
        <img
          src={value}
          alt="Thumbnail"
          className="h-9 w-16 shrink-0 rounded-md border bg-sunken object-contain"
          onError={() => {
            setBroken(value);
          }}
        />
      )}
      <Input
        id={id}
        allowClear
        placeholder="https://"
        value={value ?? ''}
        onChange={({ target }) => onChange?.(target.value)}
      />
    </Uploader>
  );
}
