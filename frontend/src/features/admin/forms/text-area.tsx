import { Input } from 'antd';
import type { ComponentProps } from 'react';

type Props = ComponentProps<typeof Input.TextArea> & { rows: number; maxRows?: number };

const rowsToHeight = (rows: number) => `calc(${rows}lh + 14px)`;

/** Grows with its text. Ant Design's `autoSize` measures in a way that the security policy forbids. */
export function TextArea({ rows, maxRows = 20, ...props }: Props) {
  const limits = { minHeight: rowsToHeight(rows), maxHeight: rowsToHeight(maxRows) };
  return (
    <Input.TextArea
      dir="auto"
      rows={rows}
      className="field-sizing-content"
      style={limits}
      {...props}
    />
  );
}
