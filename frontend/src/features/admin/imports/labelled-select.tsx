import { Select } from 'antd';
import { useId, type ReactNode } from 'react';

interface Props<Value> {
  label: string;
  value: Value;
  options: { value: Value; label: string }[];
  onChange: (value: Value) => void;
  /** A note under the label. */
  children?: ReactNode;
}

/** One row of an import's choices: side by side on a wide screen, and stacked on a phone. */
export function LabelledSelect<Value extends string | number>(props: Props<Value>) {
  const { label, value, options, onChange, children } = props;
  const id = useId();
  return (
    <div className="grid grid-cols-1 items-center gap-x-4 gap-y-1 sm:grid-cols-2">
      <div className="min-w-0 wrap-anywhere">
        <label htmlFor={id} className="font-medium">
          {label}
        </label>
        {children && <p className="line-clamp-2 text-sm text-muted">{children}</p>}
      </div>
      <Select
        id={id}
        value={value}
        options={options}
        virtual={false}
        onChange={(chosen) => {
          onChange(chosen);
        }}
      />
    </div>
  );
}
