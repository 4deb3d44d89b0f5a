import type { TableLayout } from '@academy/api-types';
import { Button } from 'antd';
import { LabelledSelect } from './labelled-select';
import type { FieldChoice, ReadOptions } from './read-options';

const NOT_USED = '-';

interface Props {
  table: TableLayout;
  choices: FieldChoice[];
  readOptions: ReadOptions;
  onChange: (readOptions: ReadOptions) => void;
}

/** Says what each column of the file holds. Columns with nothing in them are not shown. */
export function ColumnMatcher({ table, choices, readOptions, onChange }: Props) {
  // The admin's last choice may be newer than the preview.
  const fields =
    readOptions.columns?.split(',') ?? table.columns.map(({ field }) => field ?? NOT_USED);
  const options = [
    { value: NOT_USED, label: 'Not used' },
    ...choices
      .filter(({ value, isRare }) => !isRare || fields.includes(value))
      .map(({ value, label }) => ({ value, label })),
  ];

  const send = (chosen: string[]) => {
    onChange({ ...readOptions, columns: chosen.join(',') });
  };
  function choose(column: number, field: string) {
    const others = fields.map((each) => (each === field ? NOT_USED : each));
    send(others.with(column, field));
  }

  return (
    <div className="grid grid-cols-1 gap-3">
      <LabelledSelect
        label="Headings"
        value={readOptions.headerLine ?? table.headerLine}
        options={[
          { value: 0, label: 'The file has none' },
          ...table.firstLines.map(({ line, text }) => ({
            value: line,
            label: `Line ${line}: ${text}`,
          })),
        ]}
        onChange={(headerLine) => {
          onChange({ ...readOptions, headerLine, columns: undefined });
        }}
      />
      {table.columns.map(
        ({ name, samples, field }, index) =>
          (samples.length > 0 || field !== null) && (
            <LabelledSelect
              key={index}
              label={name}
              value={fields[index] ?? NOT_USED}
              options={options}
              onChange={(chosen) => {
                choose(index, chosen);
              }}
            >
              {samples.join(' · ')}
            </LabelledSelect>
          ),
      )}
      {table.matchedBy === 'guess' && (
        <Button
          className="justify-self-end"
          onClick={() => {
            send(fields);
          }}
        >
          Use these columns
        </Button>
      )}
    </div>
  );
}
