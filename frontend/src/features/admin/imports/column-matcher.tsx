import type { TableLayout } from '@academy/contracts';
import { Button } from 'antd';
import { LabelledSelect } from './labelled-select';
import type { FieldChoice, Reading } from './read-options';

const NOT_USED = '-';

interface Props {
  table: TableLayout;
  choices: FieldChoice[];
  reading: Reading;
  onChange: (reading: Reading) => void;
}

/** Says what each column of the file holds. Columns with nothing in them are not shown. */
export function ColumnMatcher({ table, choices, reading, onChange }: Props) {
  // The admin's last choice may be newer than the preview.
  const fields = reading.columns?.split(',') ?? table.columns.map(({ field }) => field ?? NOT_USED);
  const options = [
    { value: NOT_USED, label: 'Not used' },
    ...choices
      .filter(({ value, isRare }) => !isRare || fields.includes(value))
      .map(({ value, label }) => ({ value, label })),
  ];

  const send = (chosen: string[]) => {
    onChange({ ...reading, columns: chosen.join(',') });
  };
  function choose(column: number, field: string) {
    const others = fields.map((each) => (each === field ? NOT_USED : each));
    send(others.with(column, field));
  }

  return (
    <div className="grid grid-cols-1 gap-3">
      <LabelledSelect
        label="Headings"
        value={reading.headerLine ?? table.headerLine}
        options={[
          { value: 0, label: 'The file has none' },
          ...table.firstLines.map(({ line, text }) => ({
            value: line,
            label: `Line ${line}: ${text}`,
          })),
        ]}
        onChange={(headerLine) => {
          onChange({ ...reading, headerLine, columns: undefined });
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
