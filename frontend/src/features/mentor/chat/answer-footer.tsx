import type { AnswerSource, Fallback, MentorMessage, Rating } from '@academy/contracts';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { ThumbsDown, ThumbsUp } from 'lucide-react';
import { api } from '../../../shared/api/client';
import { MESSAGES_PATH } from '../../../shared/mentor/queries';
import { changeMessages } from '../queries';
import { IconButton } from '../icon-button';
import { Timestamp } from './timestamp';

const SOURCES: Record<AnswerSource, string | null> = {
  course: 'Quoted from the course.',
  model: 'Written by an AI model from the course, and may be wrong.',
  records: 'From your own progress.',
  none: null,
};

const FALLBACKS: Record<Fallback, string> = {
  model_failed: 'The AI model could not answer this time.',
  learner_limit: "You have used today's AI-written answers.",
  academy_limit: "The academy has used today's AI-written answers.",
};

const THUMBS = [
  { value: 'up', icon: ThumbsUp, label: 'Helpful' },
  { value: 'down', icon: ThumbsDown, label: 'Not helpful' },
] as const;

function useRate(id: string) {
  const client = useQueryClient();
  const path = `${MESSAGES_PATH}/${encodeURIComponent(id)}/rating`;

  return useMutation({
    // One after another, so that the last press is the one that stays.
    scope: { id: path },
    mutationFn: (rating: Rating | null) => api.put(path, { rating }),
    onSuccess(_, rating) {
      changeMessages(client, (all) => all.map((old) => (old.id === id ? { ...old, rating } : old)));
    },
  });
}

export function AnswerFooter({ answer }: { answer: MentorMessage }) {
  const { id, source, fallback, stopped, timestamp } = answer;
  const rate = useRate(id);
  const rating = rate.isPending ? rate.variables : answer.rating;
  const notes = [stopped && 'Stopped early.', fallback && FALLBACKS[fallback], SOURCES[source]];

  return (
    <div className="mt-1 text-xs text-muted">
      <div className="-mr-2 flex items-center">
        <p className="min-w-0 flex-1 py-1 pr-2">
          <span>{notes.filter(Boolean).join(' ')}</span> <Timestamp instant={timestamp} />
        </p>
        {THUMBS.map(({ value, icon, label }) => (
          <IconButton
            key={value}
            icon={icon}
            label={label}
            aria-pressed={rating === value}
            onClick={() => {
              rate.mutate(rating === value ? null : value);
            }}
          />
        ))}
      </div>
      <p aria-live="polite">
        {rate.isError && <span className="text-danger">Your rating could not be saved.</span>}
        {rate.isSuccess &&
          rating === 'down' &&
          "Thank you. Your question goes to the course's admins, without your name."}
      </p>
    </div>
  );
}
