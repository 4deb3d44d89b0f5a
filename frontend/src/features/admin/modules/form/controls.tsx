import { useQuery } from '@tanstack/react-query';
import { AutoComplete, Checkbox, Form, Input, Select, Switch } from 'antd';
import { use } from 'react';
import type { NumberRule } from '../../../../shared/numbers/read-number';
import { numberProblem, type TypedNumber } from '../../../../shared/numbers/typed-number';
import { categoriesQuery } from '../../categories/queries';
import { NumberInput } from '../../forms/number-input';
import { TextArea } from '../../forms/text-area';
import { namesToOptions } from '../../ui/options';
import { UploadField } from '../../uploads/upload-field';
import { modulesQuery } from '../queries';
import { Field, problemId, type ControlProps } from './field';
import { ModuleCourseContext } from './module-course';

/** With `rows`, it takes several lines. */
export function TextField({
  value,
  onChange,
  rows,
  ...field
}: Omit<ControlProps<string>, 'value'> & { value: string | null; rows?: number }) {
  const control = {
    value: value ?? '',
    onChange({ target }: { target: { value: string } }) {
      onChange(target.value);
    },
  };
  return (
    <Field {...field}>
      {(id) =>
        rows ? (
          <TextArea id={id} rows={rows} maxRows={8} {...control} />
        ) : (
          <Input id={id} dir="auto" {...control} />
        )
      }
    </Field>
  );
}

/** A list of texts, one on each line. */
export function LinesField({ value, onChange, ...field }: ControlProps<string[]>) {
  return (
    <TextField
      {...field}
      rows={2}
      value={value.join('\n')}
      onChange={(text) => {
        onChange(text === '' ? [] : text.split('\n'));
      }}
    />
  );
}

/** Its rule has the server's limits, so its own complaint is the only one that can be current. */
export function NumberField({
  label,
  hint,
  rule,
  optional = false,
  value,
  onChange,
}: ControlProps<TypedNumber> & { rule: NumberRule; optional?: boolean }) {
  const problem = numberProblem(value, rule, !optional);

  return (
    <Field label={label} hint={hint} problem={problem}>
      {(id) => (
        <NumberInput
          id={id}
          aria-invalid={problem !== undefined}
          aria-describedby={problem && problemId(id)}
          rule={rule}
          value={value}
          onChange={onChange}
        />
      )}
    </Field>
  );
}

/** If its value is a list, several options can be chosen. */
export function SelectField<Value extends string | string[]>({
  value,
  onChange,
  options,
  ...field
}: ControlProps<Value> & { options: { value: string; label: string }[] }) {
  return (
    <Field {...field}>
      {(id) => (
        <Select
          id={id}
          mode={Array.isArray(value) ? 'multiple' : undefined}
          showSearch={false}
          options={options}
          value={value}
          onChange={onChange}
        />
      )}
    </Field>
  );
}

export function CategoryField(props: ControlProps<string>) {
  const categories = useQuery(categoriesQuery(use(ModuleCourseContext))).data ?? [];
  return <SelectField {...props} options={namesToOptions(categories.map(({ name }) => name))} />;
}

/** Any text will do, and the course's chapters are suggested. */
export function ChapterField({ value, onChange, ...field }: ControlProps<string | null>) {
  const modules = useQuery(modulesQuery(use(ModuleCourseContext))).data ?? [];
  const chapters = new Set(modules.map(({ chapter }) => chapter).filter((name) => name !== null));

  return (
    <Field {...field}>
      {(id) => (
        <AutoComplete
          id={id}
          options={namesToOptions([...chapters])}
          showSearch={{ filterOption: true }}
          value={value ?? ''}
          onChange={(text) => {
            onChange(text || null);
          }}
        />
      )}
    </Field>
  );
}

export function CheckboxField({ label, hint, value, onChange }: ControlProps<boolean>) {
  return (
    <Form.Item>
      <Checkbox
        checked={value}
        onChange={({ target }) => {
          onChange(target.checked);
        }}
      >
        {hint ? `${label}: ${hint}` : label}
      </Checkbox>
    </Form.Item>
  );
}

export function SwitchField({ value, onChange, ...field }: ControlProps<boolean>) {
  return <Field {...field}>{(id) => <Switch id={id} checked={value} onChange={onChange} />}</Field>;
}

/** The address of a file, which is typed in or made by an upload. */
export function LinkField({
  value,
  onChange,
  purpose,
  ...field
}: ControlProps<string | null> & { purpose: 'artwork' | 'captions' }) {
  return (
    <Field {...field}>
      {(id) => (
        <UploadField
          id={id}
          purpose={purpose}
          value={value}
          onChange={(link) => {
            onChange(link || null);
          }}
        />
      )}
    </Field>
  );
}
