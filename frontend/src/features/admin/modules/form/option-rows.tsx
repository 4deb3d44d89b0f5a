import { MAX_OPTIONS } from '@academy/contracts/questions';
import { Button, Form } from 'antd';
import { Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { TextArea } from '../../forms/text-area';

const MIN_OPTIONS = 2;

interface Props {
  label: string;
  options: string[];
  problem?: string;
  required?: boolean;
  /** The option that cannot be removed. */
  fixed?: number;
  /** Stands before an option's text. */
  before?: (index: number) => ReactNode;
  /** Stands under it, or beside it on a wide screen. */
  beside?: (index: number) => ReactNode;
  onChange: (options: string[]) => void;
  onRemove: (index: number) => void;
}

/** The texts of a question's options, which can be added to and removed. */
export function OptionRows({
  label,
  options,
  problem,
  required,
  fixed,
  before,
  beside,
  onChange,
  onRemove,
}: Props) {
  return (
    <Form.Item
      label={label}
      required={required}
      help={problem}
      validateStatus={problem ? 'error' : ''}
    >
      <div className={`grid grid-cols-1 justify-items-start gap-2 ${beside ? 'max-sm:gap-4' : ''}`}>
        {options.map((option, index) => (
          <div key={index} className="flex w-full items-center gap-1">
            {before?.(index)}
            <div className="grid min-w-0 flex-1 gap-1 sm:auto-cols-fr sm:grid-flow-col sm:gap-2">
              <TextArea
                rows={1}
                aria-label={`Option ${index + 1}`}
                placeholder={`Option ${index + 1}`}
                value={option}
                onChange={({ target }) => {
                  onChange(options.with(index, target.value));
                }}
              />
              {beside?.(index)}
            </div>
            <Button
              type="text"
              className="shrink-0"
              aria-label={`Remove option ${index + 1}`}
              disabled={options.length <= MIN_OPTIONS || index === fixed}
              icon={<X size={16} />}
              onClick={() => {
                onRemove(index);
              }}
            />
          </div>
        ))}
        <Button
          size="small"
          icon={<Plus size={14} />}
          disabled={options.length >= MAX_OPTIONS}
          onClick={() => {
            onChange([...options, '']);
          }}
        >
          Add option
        </Button>
      </div>
    </Form.Item>
  );
}
