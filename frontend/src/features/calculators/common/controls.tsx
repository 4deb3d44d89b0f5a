import { Field, SelectField, TextField } from '../../../shared/form/field';
import { NumberField } from '../../../shared/numbers/number-field';
import {
  getText,
  MAX_NAME_LENGTH,
  SLIDER_STEP,
  sliderValue,
  type ChoiceSpec,
  type FieldSpec,
  type NumberSpec,
} from './fields';
import { useInputs } from './use-inputs';

export function NumberInput({ field }: { field: NumberSpec }) {
  const { typed, settled, type, set } = useInputs();
  return (
    <NumberField
      {...field}
      text={getText(typed, field)}
      settledText={getText(settled, field)}
      onType={(text) => {
        type({ [field.name]: text });
      }}
      onChoose={(text) => {
        set({ [field.name]: text });
      }}
    />
  );
}

export function ChoiceInput({ field }: { field: ChoiceSpec }) {
  const { typed, set } = useInputs();
  const { name, label, hint, options } = field;
  const text = getText(typed, field);
  const isChosen = Object.hasOwn(options, text);

  return (
    <SelectField
      name={name}
      label={label}
      hint={hint}
      value={isChosen ? text : ''}
      onChange={(event) => {
        set({ [name]: event.target.value });
      }}
    >
      {!isChosen && <option value="">Choose…</option>}
      {Object.entries(options).map(([key, option]) => (
        <option key={key} value={key}>
          {option.label}
        </option>
      ))}
    </SelectField>
  );
}

export function NameInput({ field }: { field: FieldSpec }) {
  const { typed, type } = useInputs();
  return (
    <TextField
      name={field.name}
      label={field.label}
      autoComplete="off"
      maxLength={MAX_NAME_LENGTH}
      value={getText(typed, field)}
      onChange={(event) => {
        type({ [field.name]: event.target.value });
      }}
    />
  );
}

export function SliderInput({ field }: { field: FieldSpec }) {
  const { typed, set } = useInputs();
  const percent = sliderValue(typed, field);

  return (
    <Field {...field}>
      {(control) => (
        <div className="flex items-center gap-3">
          <input
            {...control}
            type="range"
            className="h-8 min-w-0 flex-1 cursor-pointer accent-brand-ink"
            step={SLIDER_STEP}
            value={percent}
            aria-valuetext={`${percent}%`}
            onChange={(event) => {
              set({ [field.name]: event.target.value });
            }}
          />
          <span aria-hidden className="w-12 text-right font-semibold tabular-nums">
            {percent}%
          </span>
        </div>
      )}
    </Field>
  );
}
