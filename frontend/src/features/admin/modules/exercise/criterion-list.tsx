import type { Criterion } from '@academy/api-types';
import type { MAX_CRITERIA } from '@academy/contracts';
import { Form } from 'antd';
import { SelectField, TextField } from '../form/controls';
import { bindFields, type FieldsProps } from '../form/field';
import { ItemList } from '../form/item-list';
import { newCriterion, type DraftExercise } from './draft-exercise';
import type { ExercisePlace } from './exercise-place';

const MAX_CRITERION_COUNT: typeof MAX_CRITERIA = 10;

export function CriterionList(props: FieldsProps<DraftExercise> & { place: ExercisePlace }) {
  const { value, problems, change, place } = props;

  return (
    <Form.Item label="Rubric" extra="What good work does. Feedback is given on each criterion.">
      <ItemList
        list="rubric"
        noun="Criterion"
        items={value.rubric}
        min={0}
        max={MAX_CRITERION_COUNT}
        problems={problems}
        getName={({ criterion }) => criterion}
        newItem={newCriterion}
        onChange={(rubric) => {
          change({ rubric });
        }}
      >
        {(criterion) => <CriterionFields {...criterion} place={place} />}
      </ItemList>
    </Form.Item>
  );
}

function CriterionFields(props: FieldsProps<Criterion> & { place: ExercisePlace }) {
  const { value, change, place } = props;
  const field = bindFields(props);
  const options = place.draft.sections.map(({ id, title }, index) => ({
    value: id,
    label: id === place.sectionId ? 'This section' : title || `Section ${index + 1}`,
  }));

  return (
    <>
      <TextField label="Criterion" rows={1} {...field('criterion')} />
      {options.length > 1 && (
        <SelectField
          label="Section that helps"
          options={options}
          {...field('sectionId')}
          value={options.find((each) => each.value === value.sectionId)?.value ?? place.sectionId}
          onChange={(id) => {
            change({ sectionId: id === place.sectionId ? undefined : id });
          }}
        />
      )}
    </>
  );
}
