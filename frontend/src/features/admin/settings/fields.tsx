import { Button, Form, Input } from 'antd';
import { Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { TextArea } from '../forms/text-area';
import { MoveButtons } from '../ui/move-buttons';

type Name = string | number | (string | number)[];

interface TextProps {
  name: Name;
  label: string;
  hint?: ReactNode;
  optional?: boolean;
  /** Makes it a box of at least this many lines. */
  rows?: number;
  type?: 'email';
}

export function TextItem({ name, label, hint, optional, rows, type }: TextProps) {
  // Even a rule that asks nothing has the server's complaint cleared by the next keystroke.
  const rule = { required: !optional, whitespace: !optional };

  return (
    <Form.Item name={name} label={label} extra={hint} rules={[rule]}>
      {rows ? <TextArea rows={rows} maxRows={24} /> : <Input dir="auto" inputMode={type} />}
    </Form.Item>
  );
}

export const FormHeading = ({ children }: { children: string }) => (
  <h4 className="mt-2 mb-3 text-base">{children}</h4>
);

export const FieldPair = ({ children }: { children: ReactNode }) => (
  <div className="grid grid-cols-1 gap-x-4 sm:grid-cols-2">{children}</div>
);

interface RowsProps {
  name: Name;
  /** What one row is, in lower case. */
  noun: string;
  max: number;
  /** What a new row holds. */
  blank?: unknown;
  children: (row: number) => ReactNode;
}

/** A list whose rows can be added, moved and removed. */
export function RowList({ name, noun, max, blank = {}, children }: RowsProps) {
  return (
    <Form.List name={name} rules={[{ validator: () => Promise.resolve() }]}>
      {(rows, { add, move, remove }, { errors }) => (
        <div className="mb-6 grid grid-cols-1 gap-3">
          {rows.map(({ key, name: row }) => {
            const which = `${noun} ${row + 1}`;
            return (
              <div key={key} role="group" aria-label={which} className="card px-4 pt-2">
                <div className="-mr-2 flex items-center">
                  <span className="eyebrow grow text-muted">{which}</span>
                  <MoveButtons
                    name={which}
                    index={row}
                    count={rows.length}
                    onMove={(to) => {
                      move(row, to);
                    }}
                  />
                  <Button
                    type="text"
                    aria-label={`Remove ${which}`}
                    icon={<Trash2 className="size-4" />}
                    onClick={() => {
                      remove(row);
                    }}
                  />
                </div>
                {children(row)}
              </div>
            );
          })}
          <div role="alert" className="text-danger empty:hidden">
            {errors}
          </div>
          <Button
            type="dashed"
            icon={<Plus className="size-4" />}
            disabled={rows.length >= max}
            onClick={() => {
              add(blank);
            }}
          >
            {`Add ${noun}`}
          </Button>
        </div>
      )}
    </Form.List>
  );
}

export const CardFields = ({ row }: { row: number }) => (
  <>
    <TextItem name={[row, 'title']} label="Title" />
    <TextItem name={[row, 'description']} label="Description" rows={2} />
  </>
);

/** Explains the names in braces that a text may have. */
export function PlaceholderHelp({ placeholders }: { placeholders: Record<string, string> }) {
  return (
    <details className="mb-4">
      <summary className="text-link w-fit cursor-pointer">Names that are filled in for you</summary>
      <dl className="mt-2 grid grid-cols-[auto_minmax(0,1fr)] gap-x-4 gap-y-1">
        {Object.entries(placeholders).map(([name, meaning]) => (
          <div key={name} className="contents">
            <dt className="font-mono">{`{${name}}`}</dt>
            <dd className="text-muted">{meaning}</dd>
          </div>
        ))}
      </dl>
    </details>
  );
}
