import { Button, Form } from 'antd';
import { ignoreDoubleClick } from '../../../shared/lib/ignore-double-click';
import { useAdminMutation } from '../api/use-admin-mutation';
import { draftKey } from '../editing/form-drafts';
import { useFormDraft } from '../editing/use-form-draft';
import { TextArea } from '../forms/text-area';
import { ANSWER_HINT, ANSWER_RULES } from './answer-rules';
import { sendReply } from './queries';

interface Props {
  questionId: string;
  isAnswered: boolean;
  isWithdrawn: boolean;
}

/** The browser keeps what is typed until it is sent. */
export function ReplyForm({ questionId, isAnswered, isWithdrawn }: Props) {
  const [form] = Form.useForm<{ text: string }>();
  const draft = useFormDraft(draftKey('replies', questionId), form);
  const reply = useAdminMutation((text: string) => sendReply(questionId, text), {
    successMessage: 'Sent. The learner will be told.',
    form,
    onSuccess() {
      draft.clear();
      form.setFieldValue('text', '');
    },
  });

  return (
    <Form
      name="reply"
      form={form}
      layout="vertical"
      requiredMark={false}
      className="card p-4! sm:p-5!"
      initialValues={draft.initialValues}
      scrollToFirstError={{ focus: true }}
      onValuesChange={() => {
        draft.save();
      }}
      onFinish={({ text }) => {
        reply.mutate(text);
      }}
    >
      <Form.Item
        name="text"
        label={isAnswered ? 'Add to the answer' : 'Your answer'}
        messageVariables={{ label: 'Your answer' }}
        extra={ANSWER_HINT}
        rules={ANSWER_RULES}
      >
        <TextArea rows={isAnswered ? 2 : 6} readOnly={reply.isPending} />
      </Form.Item>
      <Button
        type={isAnswered ? 'default' : 'primary'}
        htmlType="submit"
        loading={reply.isPending}
        disabled={isWithdrawn}
        onClick={ignoreDoubleClick}
      >
        Send to the learner
      </Button>
    </Form>
  );
}
