import { toOptions } from '../../ui/options';
import {
  BLANK_OPTIONS,
  TYPE_LABELS,
  type DraftQuestion,
  type QuestionType,
} from '../draft/draft-question';
import { SelectField, TextField } from './controls';
import { bindFields, type FieldsProps } from './field';
import { KEY_FIELDS } from './key-fields';

/** What a question of a quiz and a quick question have in common. */
export function QuestionFields({
  explanationHint,
  ...props
}: FieldsProps<DraftQuestion> & { explanationHint: string }) {
  const { type = 'single', options = BLANK_OPTIONS, correctAnswer = 0 } = props.value;
  const field = bindFields(props);
  const KeyFields = KEY_FIELDS[type];

  function changeType(next: QuestionType) {
    props.change({
      type: next === 'single' ? undefined : next,
      // Options may have been removed while it had another type.
      correctAnswer: Math.min(correctAnswer, options.length - 1),
    });
  }

  return (
    <>
      <div className="grid grid-cols-1 gap-x-4 sm:grid-cols-[1fr_13rem]">
        <TextField label="Question" rows={1} {...field('question')} />
        <SelectField
          label="Type"
          options={toOptions(TYPE_LABELS)}
          {...field('type')}
          value={type}
          onChange={changeType}
        />
      </div>
      <KeyFields {...props} />
      <TextField label="Explanation" hint={explanationHint} rows={2} {...field('explanation')} />
    </>
  );
}
