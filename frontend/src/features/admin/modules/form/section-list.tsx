import { MarkdownField } from '../../forms/markdown-field';
import { newSection, type Draft, type DraftSection } from '../draft/draft';
import { MINUTES_RULE } from '../draft/module-fields';
import { SectionExercise } from '../exercise/section-exercise';
import { NumberField, TextField } from './controls';
import { bindFields, Field, type FieldsProps } from './field';
import { ItemList } from './item-list';
import { QuickQuestionList } from './quick-question-list';

export function SectionList({ value, problems, change }: FieldsProps) {
  return (
    <ItemList<DraftSection>
      list="sections"
      noun="Section"
      items={value.sections}
      min={1}
      problems={problems}
      getName={({ title }) => title}
      newItem={newSection}
      onChange={(sections) => {
        change({ sections });
      }}
    >
      {(section) => <SectionFields {...section} draft={value} />}
    </ItemList>
  );
}

function SectionFields(props: FieldsProps<DraftSection> & { draft: Draft }) {
  const field = bindFields(props);
  const content = field('content');

  return (
    <>
      <div className="grid grid-cols-1 gap-x-4 sm:grid-cols-[1fr_8rem]">
        <TextField label="Section title" {...field('title')} />
        <NumberField label="Minutes" rule={MINUTES_RULE} {...field('estimatedMinutes')} />
      </div>
      <Field label="Content" problem={content.problem}>
        {(id) => <MarkdownField id={id} value={content.value} onChange={content.onChange} />}
      </Field>
      <TextField
        label="Keywords"
        hint="Other words for its subjects, separated by commas. Search and the mentor use them."
        rows={1}
        {...field('keywords')}
        value={props.value.keywords ?? ''}
      />
      <QuickQuestionList {...props} />
      <SectionExercise {...props} />
    </>
  );
}
