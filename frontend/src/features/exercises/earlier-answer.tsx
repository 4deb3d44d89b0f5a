import type { ExerciseField, FieldRef } from '@academy/api-types';
import { type Answer, normalizeAnswer } from '@academy/contracts/answers';
import { useQuery } from '@tanstack/react-query';
import { AnswerView } from '../../shared/exercises/answer-view';
import { getAnswer } from '../../shared/exercises/draft';
import { workQuery } from '../../shared/exercises/queries';
import { Button } from '../../shared/ui/button';
import { useDraft } from './use-work-editor';

interface Props {
  source: Required<FieldRef>;
  /** The field that builds on it. */
  field: ExerciseField;
  /** Absent once that field has an answer, which copying would replace. */
  onCopy?: (answer: Answer) => void;
}

/** It shows nothing if the earlier exercise is unanswered, locked or gone. */
export function EarlierAnswer({ source, field, onCopy }: Props) {
  const work = useQuery(workQuery(source)).data;
  const { draft } = useDraft(source);
  const earlier = work?.fields.find(({ id }) => id === source.fieldId);
  const answer = work && normalizeAnswer(getAnswer(work, draft, source.fieldId));
  if (!work || !earlier || answer === null || answer === undefined) return null;

  const fits =
    field.type === (typeof answer === 'number' ? 'number' : 'text') && !Array.isArray(answer);
  return (
    <div
      role="note"
      className="mb-3 rounded-control border-s-3 border-brand bg-brand-soft px-3 py-2.5 text-sm"
    >
      <p className="mb-1 text-muted">
        From “{work.title}” · {earlier.label}
      </p>
      <AnswerView field={earlier} answer={answer} />
      {fits && onCopy && (
        <Button
          variant="secondary"
          size="small"
          className="mt-2"
          onClick={() => {
            onCopy(answer);
          }}
        >
          Start from this
        </Button>
      )}
    </div>
  );
}
