import { Form } from 'antd';
import { OptionFields } from '../modules/form/option-fields';

/** What a `Form.Item` gives its control. */
interface Control<Value> {
  value?: Value;
  onChange?: (value: Value) => void;
}

const RULES = [
  {
    validateTrigger: 'onSubmit',
    validator: (_: unknown, options: string[]) =>
      options.some((option) => option.trim() === '')
        ? Promise.reject(new Error('Fill in each option, or remove it'))
        : Promise.resolve(),
  },
];

/** A question's options and its right answer: two fields of the form, which one control edits. */
export const OptionsItem = ({ row }: { row: number }) => (
  <Form.Item name={[row, 'options']} noStyle rules={RULES}>
    <Options row={row} />
  </Form.Item>
);

/** The form scrolls to `id` when the options are refused. */
function Options({ id, row, ...options }: Control<string[]> & { id?: string; row: number }) {
  const [problem] = Form.Item.useStatus().errors;

  return (
    <div id={id} tabIndex={-1}>
      <Form.Item name={[row, 'correctAnswer']} noStyle>
        <OptionsWithAnswer
          options={options}
          problem={typeof problem === 'string' ? problem : undefined}
        />
      </Form.Item>
    </div>
  );
}

function OptionsWithAnswer({
  options,
  problem,
  value = 0,
  onChange,
}: Control<number> & { options: Control<string[]>; problem: string | undefined }) {
  return (
    <OptionFields
      required
      value={{ options: options.value ?? [], correctAnswer: value }}
      problems={{ options: problem }}
      change={(changes) => {
        if (changes.options) options.onChange?.(changes.options);
        if (changes.correctAnswer !== undefined) onChange?.(changes.correctAnswer);
      }}
    />
  );
}
