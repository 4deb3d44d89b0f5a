import type { SavedAnswer, SavedAnswerDraft } from '@academy/api-types';
import { useQuery } from '@tanstack/react-query';
import { Alert, Form, Select } from 'antd';
import { EditDialog, type EditDialogProps } from '../editing/edit-dialog';
import { REQUIRED_TEXT } from '../forms/rules';
import { TextArea } from '../forms/text-area';
import { ANSWER_HINT, ANSWER_RULES } from './answer-rules';
import { publishedModulesQuery, savedAnswers } from './queries';

/** It only warns, since an answer that gives a template may well say "Dear [name]". */
function PlaceholderWarning() {
  const texts = [Form.useWatch<string>('question'), Form.useWatch<string>('answer')];
  const placeholder = /\[(name|e-mail|phone)\]/.exec(texts.join(' '))?.[0];
  if (!placeholder) return null;

  const title = `Learners would see “${placeholder}”. If it stands for someone’s details, reword that part.`;
  return <Alert type="warning" className="mb-4!" title={title} />;
}

interface Props extends EditDialogProps<SavedAnswer> {
  courseId: string;
  /** What a new answer begins with. */
  draft?: SavedAnswerDraft;
}

export function SavedAnswerDialog({ courseId, draft, item, onClosed }: Props) {
  const modules = useQuery(publishedModulesQuery(courseId));

  return (
    <EditDialog
      collection={savedAnswers(courseId, draft?.gapId)}
      noun="Saved Answer"
      item={item}
      defaults={{ question: draft?.question, answer: draft?.answer }}
      width={640}
      onClosed={onClosed}
    >
      <p className="mb-4 text-muted">
        The mentor will give this answer to anyone who asks something similar, so leave out whatever
        is about one learner or their business.
      </p>
      <Form.Item
        name="question"
        label="Question"
        extra="As a learner would ask it, and so that it makes sense alone."
        rules={REQUIRED_TEXT}
      >
        <TextArea rows={2} />
      </Form.Item>
      <Form.Item name="answer" label="Answer" extra={ANSWER_HINT} rules={ANSWER_RULES}>
        <TextArea rows={6} />
      </Form.Item>
      <PlaceholderWarning />
      <Form.Item
        name="moduleId"
        label="Module"
        extra="With a module, it is for whoever can open that module, a free preview included."
      >
        <Select
          allowClear
          placeholder="None: for everyone who has the whole course"
          showSearch={{ optionFilterProp: 'label' }}
          loading={modules.isPending}
          options={modules.data?.map(({ id, title }) => ({ value: id, label: title }))}
        />
      </Form.Item>
    </EditDialog>
  );
}
