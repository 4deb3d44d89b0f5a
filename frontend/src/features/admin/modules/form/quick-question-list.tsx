import { MAX_QUICK_QUESTIONS } from '@academy/contracts/questions';
import { Form, Select } from 'antd';
import { useDeferredValue, useMemo } from 'react';
import { createParagraphSearch } from '../../../../shared/markdown/find-paragraph';
import { newQuestion, type DraftSection } from '../draft/draft';
import type { DraftQuestion } from '../draft/draft-question';
import { Field, type FieldsProps } from './field';
import { ItemList } from './item-list';
import { listParagraphs } from './list-paragraphs';
import { QuestionFields } from './question-fields';

export function QuickQuestionList({ value, problems, change }: FieldsProps<DraftSection>) {
  return (
    <Form.Item
      label="Quick questions"
      extra="They stand between the paragraphs, and count for no progress. A missed one joins the learner’s review."
    >
      <ItemList
        list="quickQuestions"
        noun="Quick question"
        items={value.quickQuestions ?? []}
        min={0}
        max={MAX_QUICK_QUESTIONS}
        problems={problems}
        getName={({ question }) => question}
        newItem={newQuestion}
        onChange={(next) => {
          change({ quickQuestions: next.length > 0 ? next : undefined });
        }}
      >
        {(question) => (
          <>
            <QuestionFields {...question} explanationHint="Shown as soon as it is answered." />
            <PlaceField {...question} lesson={value.content} />
          </>
        )}
      </ItemList>
    </Form.Item>
  );
}

const AT_END = -1;

function PlaceField({
  value: { after },
  problems,
  change,
  lesson,
}: FieldsProps<DraftQuestion> & { lesson: string }) {
  const settledLesson = useDeferredValue(lesson);
  const paragraphs = useMemo(() => listParagraphs(settledLesson), [settledLesson]);
  const place = createParagraphSearch(paragraphs.map(({ text }) => text))(after);
  const isLost = after !== undefined && place === AT_END;

  return (
    <Field
      label="After the paragraph"
      hint={isLost ? `No paragraph has “${after}” now, so it stands at the end.` : undefined}
      problem={problems.after}
    >
      {(id) => (
        <Select
          id={id}
          options={[
            ...paragraphs.map(({ text }, index) => ({ value: index, label: text.slice(0, 150) })),
            { value: AT_END, label: 'At the end of the lesson' },
          ]}
          value={place}
          onSelect={(index) => {
            change({ after: paragraphs[index]?.opening });
          }}
        />
      )}
    </Field>
  );
}
