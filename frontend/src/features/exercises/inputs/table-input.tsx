import type { ExerciseColumn, ExerciseField } from '@academy/api-types';
import { type Answer, type AnswerRow, MAX_ANSWER_ROWS } from '@academy/contracts/answers';
import clsx from 'clsx';
import { Plus, Trash2 } from 'lucide-react';
import { useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { Field } from '../../../shared/form/field';
import { GrowingText } from '../../../shared/form/growing-text';
import { Button } from '../../../shared/ui/button';
import { AmountField, readAmount, writeAmount } from './amount';
import { FieldGroup } from './field-group';
import { type InputProps, useTyped } from './use-typed';

/** The text of each cell, by column id. */
type TypedRow = Partial<Record<string, string>>;

function toTypedRows(answer: Answer | null): TypedRow[] {
  if (!Array.isArray(answer)) return [{}];
  return answer.map((row) =>
    Object.fromEntries(Object.entries(row).map(([id, cell]) => [id, writeAmount(cell)])),
  );
}

/** A cell that should be a number and is not stays as its text, which the server refuses to save. */
const toAnswerRow = (row: TypedRow, columns: ExerciseColumn[]): AnswerRow =>
  Object.fromEntries(
    columns.map(({ id, type }) => {
      const text = row[id] ?? '';
      return [id, (type === 'number' ? readAmount(text) : null) ?? text.toWellFormed()];
    }),
  );

/** Each row is a small form, which fits a phone as a grid of cells would not. */
export function TableInput({ field, ...props }: InputProps<ExerciseField>) {
  const { columns = [] } = field;
  const list = useRef<HTMLDivElement>(null);
  const [removed, setRemoved] = useState<{ row: TypedRow; index: number }>();
  const [rows, type] = useTyped(props, {
    toTyped: toTypedRows,
    toAnswer: (typed) => typed.map((row) => toAnswerRow(row, columns)),
  });

  function insert(row: TypedRow, index: number) {
    flushSync(() => {
      setRemoved(undefined);
      type(rows.toSpliced(index, 0, row));
    });
    list.current?.children[index]?.querySelector<HTMLElement>('textarea, input')?.focus();
  }

  return (
    <FieldGroup field={field}>
      <div ref={list} tabIndex={-1} className="grid grid-cols-1 gap-2">
        {rows.map((row, index) => (
          <div
            key={index}
            role="group"
            aria-label={`Row ${index + 1}`}
            className="rounded-control border bg-surface px-3 pb-3"
          >
            <div className="-mr-3 flex items-center justify-between">
              <span aria-hidden className="eyebrow text-muted">
                Row {index + 1}
              </span>
              <Button
                variant="ghost"
                size="small"
                aria-label={`Remove row ${index + 1}`}
                onClick={({ detail }) => {
                  // The second click of a double click would land on the row that moved up.
                  if (detail > 1) return;
                  list.current?.focus({ preventScroll: true });
                  setRemoved(Object.values(row).some(Boolean) ? { row, index } : undefined);
                  type(rows.toSpliced(index, 1));
                }}
              >
                <Trash2 />
              </Button>
            </div>
            <div className="grid grid-cols-2 items-end gap-3">
              {columns.map((column) => (
                <div key={column.id} className={clsx(column.type === 'text' && 'col-span-2')}>
                  <Cell
                    name={`${field.id}.${index}.${column.id}`}
                    column={column}
                    text={row[column.id] ?? ''}
                    onType={(text) => {
                      type(rows.with(index, { ...row, [column.id]: text }));
                    }}
                  />
                </div>
              ))}
            </div>
          </div>
        ))}
      </div>
      <div className="flex flex-wrap gap-2">
        {rows.length < MAX_ANSWER_ROWS && (
          <Button
            variant="secondary"
            size="small"
            onClick={() => {
              insert({}, rows.length);
            }}
          >
            <Plus /> Add a row
          </Button>
        )}
        {removed && (
          <Button
            variant="ghost"
            size="small"
            onClick={() => {
              insert(removed.row, removed.index);
            }}
          >
            Bring back row {removed.index + 1}
          </Button>
        )}
      </div>
    </FieldGroup>
  );
}

interface CellProps {
  name: string;
  column: ExerciseColumn;
  text: string;
  onType: (text: string) => void;
}

function Cell({ name, column: { label, type }, text, onType }: CellProps) {
  if (type === 'number')
    return <AmountField name={name} label={label} text={text} onType={onType} />;
  return (
    <Field name={name} label={label}>
      {(control) => (
        <GrowingText
          {...control}
          value={text}
          onChange={(event) => {
            onType(event.target.value);
          }}
        />
      )}
    </Field>
  );
}
