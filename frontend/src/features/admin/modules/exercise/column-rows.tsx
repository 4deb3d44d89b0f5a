import type { ExerciseColumn, ExerciseField } from '@academy/api-types';
import type { MAX_TABLE_COLUMNS } from '@academy/contracts';
import { Button, Form } from 'antd';
import { Plus, X } from 'lucide-react';
import { MoveButtons } from '../../ui/move-buttons';
import { toOptions } from '../../ui/options';
import { problemsUnder } from '../draft/problems';
import { SelectField, TextField } from '../form/controls';
import { bindFields, type FieldsProps } from '../form/field';
import { newColumn } from './draft-exercise';

const MAX_COLUMN_COUNT: typeof MAX_TABLE_COLUMNS = 6;

const TYPE_LABELS: Record<ExerciseColumn['type'], string> = { text: 'Text', number: 'Number' };

export function ColumnRows({ value, problems, change }: FieldsProps<ExerciseField>) {
  const { columns = [] } = value;

  return (
    <>
      {columns.map((column, index) => {
        const name = `Column ${index + 1}`;
        const others = columns.toSpliced(index, 1);
        const field = bindFields({
          value: column,
          problems: problemsUnder(problems, `columns.${column.id}`),
          change(changes) {
            change({ columns: columns.with(index, { ...column, ...changes }) });
          },
        });

        return (
          <div
            key={column.id}
            className="grid grid-cols-[1fr_auto] gap-x-2 sm:grid-cols-[1fr_8rem_auto]"
          >
            <div className="min-w-0 max-sm:col-span-2">
              <TextField label={name} {...field('label')} />
            </div>
            <SelectField
              label={`${name} type`}
              options={toOptions(TYPE_LABELS)}
              {...field('type')}
            />
            <div className="flex pt-7.5">
              <MoveButtons
                name={name}
                index={index}
                count={columns.length}
                onMove={(to) => {
                  change({ columns: others.toSpliced(to, 0, column) });
                }}
              />
              <Button
                type="text"
                aria-label={`Remove ${name}`}
                disabled={others.length === 0}
                icon={<X size={16} />}
                onClick={() => {
                  change({ columns: others });
                }}
              />
            </div>
          </div>
        );
      })}
      <Form.Item
        extra="The learner adds the rows."
        help={problems.columns}
        validateStatus={problems.columns ? 'error' : ''}
      >
        <Button
          icon={<Plus size={16} />}
          disabled={columns.length >= MAX_COLUMN_COUNT}
          onClick={() => {
            change({ columns: [...columns, newColumn()] });
          }}
        >
          Add Column
        </Button>
      </Form.Item>
    </>
  );
}
