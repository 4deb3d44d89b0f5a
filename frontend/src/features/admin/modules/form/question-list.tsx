import { Select } from 'antd';
import { ImportQuestions } from '../../imports/import-questions';
import { newQuestion, type DraftSection } from '../draft/draft';
import type { DraftQuestion } from '../draft/draft-question';
import { Field, type FieldsProps } from './field';
import { ItemList } from './item-list';
import { QuestionFields } from './question-fields';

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
      {(question) => <QuizQuestionFields {...question} sections={sections} />}
    </ItemList>
  );
}

function QuizQuestionFields({
  sections,
  ...props
}: FieldsProps<DraftQuestion> & { sections: DraftSection[] }) {
  const { value, problems, change } = props;

  return (
    <>
      <QuestionFields {...props} explanationHint="Shown after a pass." />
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
