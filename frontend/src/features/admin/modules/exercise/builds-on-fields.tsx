import type { ExerciseField } from '@academy/api-types';
import { useQuery } from '@tanstack/react-query';
import { Select } from 'antd';
import { SEARCH_BY_LABEL } from '../../forms/search-by-label';
import { QueryResult } from '../../ui/query-result';
import type { DraftSection } from '../draft/draft';
import { Field, type FieldsProps } from '../form/field';
import { moduleQuery, modulesQuery, type ListedModule } from '../queries';
import { listEarlierExercises, toExerciseKey } from './earlier-exercises';
import type { ExercisePlace } from './exercise-place';
import { FieldSelect } from './field-select';

const NONE = { value: '', label: 'Nothing' };

type Props = FieldsProps<ExerciseField> & { place: ExercisePlace };

/** Chooses an earlier exercise, and then one of its fields. */
export function BuildsOnFields(props: Props) {
  const modules = useQuery(modulesQuery(props.place.draft.courseId));

  return (
    <QueryResult load={modules} what="the earlier exercises" heading="h3">
      {(list) => <ExerciseSelect {...props} modules={list} />}
    </QueryResult>
  );
}

function ExerciseSelect({ modules, ...props }: Props & { modules: ListedModule[] }) {
  const { value, change, place } = props;
  const { buildsOn } = value;
  const exercises = listEarlierExercises(place, modules, buildsOn);
  if (exercises.length === 0 && !buildsOn) return null;

  const chosenKey = buildsOn ? toExerciseKey(buildsOn) : NONE.value;
  const options = [NONE, ...exercises.map(({ key, label }) => ({ value: key, label }))];
  const isGone = !options.some((option) => option.value === chosenKey);
  const gone = { value: chosenKey, label: 'An exercise that is no longer in this course' };

  return (
    <div className="grid grid-cols-1 gap-x-4 sm:grid-cols-2">
      <Field label="Builds on" hint="The learner sees their earlier answer, and can start from it.">
        {(id) => (
          <Select
            id={id}
            showSearch={SEARCH_BY_LABEL}
            options={isGone ? [...options, gone] : options}
            value={chosenKey}
            onChange={(chosen) => {
              const ref = exercises.find(({ key }) => key === chosen)?.ref;
              change({ buildsOn: ref && { ...ref, fieldId: '' } });
            }}
          />
        )}
      </Field>
      {buildsOn?.moduleId && !isGone ? (
        <AnswerInOtherModule {...props} moduleId={buildsOn.moduleId} />
      ) : (
        <AnswerSelect {...props} sections={isGone ? [] : place.draft.sections} />
      )}
    </div>
  );
}

/** The list of modules has no fields, so the chosen one is loaded whole. */
function AnswerInOtherModule({ moduleId, ...props }: Props & { moduleId: string }) {
  return (
    <QueryResult load={useQuery(moduleQuery(moduleId))} what="its fields" heading="h3">
      {({ content }) => <AnswerSelect {...props} sections={content.sections} />}
    </QueryResult>
  );
}

function AnswerSelect(props: Props & { sections: Pick<DraftSection, 'id' | 'exercise'>[] }) {
  const { value, problems, change, sections } = props;
  const { buildsOn } = value;
  if (!buildsOn) return null;

  return (
    <FieldSelect
      label="Earlier answer"
      problem={problems['buildsOn.fieldId']}
      fields={sections.find(({ id }) => id === buildsOn.sectionId)?.exercise?.fields ?? []}
      emptyText="That exercise is gone."
      value={buildsOn.fieldId}
      onChange={(fieldId) => {
        change({ buildsOn: { ...buildsOn, fieldId } });
      }}
    />
  );
}
