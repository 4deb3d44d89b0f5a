import type { Question } from '@academy/api-types';
import { Select } from 'antd';
import { ImportQuestions } from '../../imports/import-questions';
import { newQuestion, type DraftSection } from '../draft/draft';
import { TextField } from './controls';
import { bindFields, Field, type FieldsProps } from './field';
import { ItemList } from './item-list';
import { OptionFields } from './option-fields';

export function QuestionList({ value: { questions, sections }, problems, change }: FieldsProps) {
  return (
    <ItemList
      list="questions"
      noun="Question"
      items={questions}
      min={0}
      problems={problems}
      getName={({ question }) => question}
      newItem={newQuestion}
      actions={
        <ImportQuestions
          known={questions}
          onImport={(imported) => {
            change({ questions: [...questions, ...imported.map((each) => newQuestion(each))] });
          }}
        />
      }
      onChange={(next) => {
        change({ questions: next });
      }}
    >
      {(question) => <QuestionFields {...question} sections={sections} />}
    </ItemList>
  );
}

function QuestionFields({
  sections,
  ...props
}: FieldsProps<Question> & { sections: DraftSection[] }) {
  const { value, problems, change } = props;
  const field = bindFields(props);

  return (
    <>
      <TextField label="Question" rows={1} {...field('question')} />
      <OptionFields {...props} />
      <TextField
        label="Explanation"
        hint="Shown after a pass."
        rows={2}
        {...field('explanation')}
      />
      <Field
        label="Taught in"
        hint="A learner who misses the question is sent to this section."
        problem={problems.sectionId}
      >
        {(id) => (
          <Select
            id={id}
            allowClear
            placeholder="No section"
            options={sections.map((each) => ({
              value: each.id,
              label: each.title || 'New section',
            }))}
            value={sections.find((each) => each.id === value.sectionId)?.id}
            onChange={(sectionId?: string) => {
              change({ sectionId: sectionId ?? null });
            }}
          />
        )}
      </Field>
    </>
  );
}
