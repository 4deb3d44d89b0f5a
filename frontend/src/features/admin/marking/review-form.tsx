import type { Criterion, FieldErrors } from '@academy/api-types';
import { Button, Form } from 'antd';
import { useId, useState, type MouseEvent, type ReactNode } from 'react';
import { TextArea } from '../forms/text-area';
import { hasComments, type Comments } from './comments';

interface Props {
  rubric: Criterion[];
  comments: Comments;
  problems: FieldErrors;
  /** The verdict that is on its way. */
  sending: { passed: boolean } | undefined;
  /** Stands in for the buttons, while no verdict can be given. */
  obstacle: ReactNode;
  onChange: (comments: Comments) => void;
  onSend: (passed: boolean) => void;
}

export function ReviewForm(props: Props) {
  const { rubric, comments, problems, sending, obstacle, onChange, onSend } = props;
  const id = useId();
  const [hasTriedToReturn, setHasTriedToReturn] = useState(false);
  const lacksReason = hasTriedToReturn && !hasComments(comments);

  const decide = (passed: boolean) => (event: MouseEvent) => {
    // The second click of a double click could land on the next learner's work.
    if (sending || event.detail > 1) return;
    if (passed || hasComments(comments)) {
      onSend(passed);
      return;
    }
    setHasTriedToReturn(true);
    document.getElementById(id)?.focus();
  };

  return (
    <Form layout="vertical" component="div">
      {rubric.map((each) => (
        <CommentField
          key={each.id}
          id={`${id}-${each.id}`}
          label={each.criterion}
          rows={2}
          readOnly={sending !== undefined}
          problem={problems[`criteria.${each.id}`]}
          value={comments.criteria[each.id] ?? ''}
          onChange={(text) => {
            onChange({ ...comments, criteria: { ...comments.criteria, [each.id]: text } });
          }}
        />
      ))}
      <CommentField
        id={id}
        label="Overall comment"
        rows={3}
        readOnly={sending !== undefined}
        problem={lacksReason ? 'Say what the learner should change' : problems.comment}
        value={comments.comment}
        onChange={(comment) => {
          onChange({ ...comments, comment });
        }}
      />
      {obstacle || (
        <>
          <div className="flex flex-wrap gap-2">
            <Button type="primary" loading={sending?.passed === true} onClick={decide(true)}>
              Pass
            </Button>
            <Button loading={sending?.passed === false} onClick={decide(false)}>
              Return
            </Button>
          </div>
          <p className="mt-3 text-muted">
            A pass is final. Work that you return can be handed in again.
          </p>
        </>
      )}
    </Form>
  );
}

interface FieldProps {
  id: string;
  label: string;
  rows: number;
  readOnly: boolean;
  problem: string | undefined;
  value: string;
  onChange: (text: string) => void;
}

function CommentField({ id, label, problem, onChange, ...control }: FieldProps) {
  const problemId = `${id}.problem`;

  return (
    <Form.Item
      label={<bdi className="wrap-anywhere">{label}</bdi>}
      htmlFor={id}
      help={problem && <span id={problemId}>{problem}</span>}
      validateStatus={problem ? 'error' : ''}
    >
      <TextArea
        {...control}
        id={id}
        aria-invalid={problem !== undefined}
        aria-describedby={problem && problemId}
        onChange={({ target }) => {
          onChange(target.value);
        }}
      />
    </Form.Item>
  );
}
