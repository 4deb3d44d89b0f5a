import { MarkdownField } from '../../forms/markdown-field';
import { newSection, type DraftSection } from '../draft/draft';
import { NUMBER_RULES } from '../draft/numbers';
import { binder, Field, NumberField, TextField, type PartProps } from './field';
import { ItemList } from './item-list';

export function SectionList({ value, problems, change }: PartProps) {
  return (
    <ItemList<DraftSection>
      list="sections"
      noun="Section"
      items={value.sections}
      min={1}
      problems={problems}
      nameOf={({ title }) => title}
      newItem={newSection}
      onChange={(sections) => {
        change({ sections });
      }}
    >
      {(section) => <SectionFields {...section} />}
    </ItemList>
  );
}

function SectionFields(props: PartProps<DraftSection>) {
  const field = binder(props);
  const { problem, ...content } = field('content');

  return (
    <>
      <div className="grid grid-cols-1 gap-x-4 sm:grid-cols-[1fr_8rem]">
        <TextField label="Section title" {...field('title')} />
        <NumberField
          label="Minutes"
          rule={NUMBER_RULES.estimatedMinutes}
          {...field('estimatedMinutes')}
        />
      </div>
      <Field label="Content" problem={problem}>
        {(id) => <MarkdownField id={id} {...content} />}
      </Field>
      <TextField
        label="Keywords"
        hint="Other words for its subjects, separated by commas. Search and the mentor use them."
        rows={1}
        {...field('keywords')}
        value={props.value.keywords ?? ''}
      />
    </>
  );
}
