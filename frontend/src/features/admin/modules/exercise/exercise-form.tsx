import { MarkdownField } from '../../forms/markdown-field';
import { Fold } from '../../ui/fold';
import { toOptions } from '../../ui/options';
import { MINUTES_RULE } from '../draft/module-fields';
import { CheckboxField, NumberField, SelectField, TextField } from '../form/controls';
import { bindFields, Field, type ControlProps, type FieldsProps } from '../form/field';
import { CriterionList } from './criterion-list';
import type { DraftExercise } from './draft-exercise';
import type { ExercisePlace } from './exercise-place';
import { hasProblemIn } from './exercise-problems';
import { FieldList } from './field-list';
import { TargetFields } from './target-fields';

const MARKERS = { self: 'The learner', staff: 'Staff' };

const MARKER_HINTS = {
  self: 'They compare their work with the rubric and the example. Staff never see it.',
  staff: 'They hand it in, and you pass or return it under Marking.',
};

export function ExerciseForm(props: FieldsProps<DraftExercise> & { place: ExercisePlace }) {
  const { value, problems } = props;
  const field = bindFields(props);

  return (
    <>
      <div className="grid grid-cols-1 gap-x-4 sm:grid-cols-[1fr_8rem]">
        <TextField label="Exercise title" {...field('title')} />
        <NumberField label="Exercise minutes" rule={MINUTES_RULE} {...field('estimatedMinutes')} />
      </div>
      <LongText label="Brief" hint="What the learner is to do." {...field('brief')} />
      <FieldList {...props} />
      <CriterionList {...props} />
      <SelectField
        label="Who marks it"
        hint={MARKER_HINTS[value.review]}
        options={toOptions(MARKERS)}
        {...field('review')}
      />
      <CheckboxField
        label="Required"
        hint={`the module is not complete until it is ${value.review === 'staff' ? 'passed' : 'finished'}`}
        {...field('required')}
      />
      <Fold
        label="Worked example"
        isOpenAtFirst={value.example !== ''}
        hasProblem={hasProblemIn(problems, 'example')}
      >
        <LongText label="Example" hint="A good answer, to compare with." {...field('example')} />
      </Fold>
      <Fold
        label="Target"
        isOpenAtFirst={value.target !== undefined}
        hasProblem={hasProblemIn(problems, 'target')}
      >
        <TargetFields {...props} />
      </Fold>
    </>
  );
}

function LongText({ value, onChange, ...field }: ControlProps<string>) {
  return (
    <Field {...field}>{(id) => <MarkdownField id={id} value={value} onChange={onChange} />}</Field>
  );
}
