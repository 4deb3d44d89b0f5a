import type { StaffQuestion } from '@academy/api-types';
import { GraduationCap } from 'lucide-react';
import { memo, useEffect } from 'react';
import { AnswerText } from '../../../shared/markdown/answer-text';
import { Timestamp } from '../chat/timestamp';
import { useMarkRead } from './queries';
import { RemoveButton } from './remove-button';

interface Props {
  sent: StaffQuestion;
  takeFocus: () => void;
}

/** A question to the staff with their replies. It stands alone, as its exchange may be gone. */
export const StaffQuestionCard = memo(function StaffQuestionCard({ sent, takeFocus }: Props) {
  const { id, question, replies, isUnread } = sent;
  const { mutate: markRead } = useMarkRead(id);
  useEffect(() => {
    if (isUnread) markRead(replies.length);
  }, [isUnread, replies.length, markRead]);

  return (
    <article
      data-unread={isUnread || undefined}
      className="rounded-card border border-brand/40 p-3"
    >
      <h3 className="mb-2 tracking-normal">
        <span className="mb-1 flex items-center gap-1.5 text-xs font-semibold text-brand-ink">
          <GraduationCap className="size-4" />
          {replies.length > 0 ? 'The instructor answered' : 'Waiting for the instructor'}
          <span className="sr-only">: </span>
        </span>
        <span dir="auto" className="block wrap-anywhere whitespace-pre-wrap">
          {question}
        </span>
      </h3>
      <div className="space-y-2">
        {replies.map(({ text, at }, index) => (
          <div key={index} className="border-t pt-2">
            <AnswerText markdown={text} />
            <Timestamp instant={at} />
          </div>
        ))}
        <RemoveButton sent={sent} takeFocus={takeFocus} />
      </div>
    </article>
  );
});
