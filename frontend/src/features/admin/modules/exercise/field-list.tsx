import type { ExerciseField } from '@academy/api-types';
import type { MAX_EXERCISE_FIELDS } from '@academy/contracts';
import { Form } from 'antd';
import { Fold } from '../../ui/fold';
import { toOptions } from '../../ui/options';
import { CheckboxField, LinesField, SelectField, TextField } from '../form/controls';
import { bindFields, type FieldsProps } from '../form/field';
import { ItemList } from '../form/item-list';
import { BuildsOnFields } from './builds-on-fields';
import { ColumnRows } from './column-rows';
import { newColumn, newField, type DraftExercise } from './draft-exercise';
import type { ExercisePlace } from './exercise-place';
import { hasProblemIn } from './exercise-problems';

const MAX_FIELD_COUNT: typeof MAX_EXERCISE_FIELDS = 20;

const TYPE_LABELS: Record<ExerciseField['type'], string> = {
  text: 'Text',
  number: 'Number',
  choice: 'Choice',
  table: 'Table',
};

export function FieldList(props: FieldsProps<DraftExercise> & { place: ExercisePlace }) {
  const { value, problems, change, place } = props;

  return (
    <Form.Item label="Fields" extra="What the learner fills in. They can also attach a file.">
      <ItemList
        list="fields"
        noun="Field"
        items={value.fields}
        min={1}
        max={MAX_FIELD_COUNT}
        problems={problems}
        getName={({ label }) => label}
        newItem={newField}
        onChange={(fields) => {
          change({ fields });
        }}
      >
        {(field) => <FieldSettings {...field} place={place} />}
      </ItemList>
    </Form.Item>
  );
}

function FieldSettings(props: FieldsProps<ExerciseField> & { place: ExercisePlace }) {
  const { value, problems, change } = props;
  const field = bindFields(props);

  return (
    <>
      <div className="grid grid-cols-1 gap-x-4 sm:grid-cols-[1fr_8rem]">
        <TextField label="Label" {...field('label')} />
        <SelectField
          label="Answer type"
          options={toOptions(TYPE_LABELS)}
          {...field('type')}
          onChange={(type) => {
            change(
              type === 'table' && !value.columns ? { type, columns: [newColumn()] } : { type },
            );
          }}
        />
      </div>
      {value.type === 'number' && (
        <TextField
          label="Unit"
          hint="Optional. Such as $, % or hours."
          {...field('unit')}
          value={value.unit ?? ''}
        />
      )}
      {value.type === 'choice' && (
        <LinesField
          label="Options"
          hint="One on each line, from two to twelve."
          {...field('options')}
          value={value.options ?? []}
        />
      )}
      {value.type === 'table' && <ColumnRows {...props} />}
      <div className="-mt-2 mb-2">
        <Fold
          label="More settings"
          isOpenAtFirst={Boolean(value.hint || value.optional || value.buildsOn)}
          hasProblem={hasProblemIn(problems, 'hint', 'buildsOn')}
        >
          <TextField
            label="Hint"
            hint="Help with answering. The playbook leaves it out."
            rows={1}
            {...field('hint')}
            value={value.hint ?? ''}
          />
          <CheckboxField
            label="Optional"
            hint="the learner may leave it empty"
            {...field('optional')}
            value={value.optional ?? false}
          />
          <BuildsOnFields {...props} />
        </Fold>
      </div>
    </>
  );
}
