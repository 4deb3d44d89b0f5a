import { Segmented } from 'antd';
import { useState } from 'react';
import { LessonText } from '../../../shared/markdown/lesson-text';
import { TextArea } from './text-area';

interface Props {
  id?: string;
  value?: string;
  onChange?: (markdown: string) => void;
}

export function MarkdownField({ id, value = '', onChange }: Props) {
  const [mode, setMode] = useState('Write');

  return (
    <div className="grid grid-cols-1 justify-items-start gap-2">
      <Segmented
        aria-label="View"
        size="small"
        options={['Write', 'Preview']}
        value={mode}
        onChange={setMode}
      />
      {mode === 'Write' ? (
        <>
          <TextArea
            id={id}
            rows={6}
            value={value}
            onChange={({ target }) => onChange?.(target.value)}
          />
          <div className="text-xs text-muted">
            Markdown. ## starts a heading, &gt; a call-out, and ```prompt a block with a copy
            button. Only admins see a &lt;!-- comment --&gt;.
          </div>
        </>
      ) : (
        <div className="min-h-36 w-full rounded-control border p-4">
          {value.trim() ? <LessonText markdown={value} /> : 'There is nothing to preview yet.'}
        </div>
      )}
    </div>
  );
}
