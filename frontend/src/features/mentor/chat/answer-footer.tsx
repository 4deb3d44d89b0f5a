import type { AnswerSource, MentorMessage } from '@academy/api-types';
import { ThumbsDown, ThumbsUp } from 'lucide-react';
import { useWording } from '../../../shared/site/use-wording';
import { IconButton } from '../icon-button';
import { useRateAnswer } from './queries';
import { Timestamp } from './timestamp';

type Notes = Record<AnswerSource | NonNullable<MentorMessage['fallback']>, string | null>;

const NOTES: Notes = {
  course: 'Quoted from the course.',
  model: 'Written by a language model from the course, and may be wrong.',
  records: 'From your own records.',
  none: null,
  model_failed: 'The language model could not answer this time.',
  learner_limit: "You have used today's answers from the language model.",
  academy_limit: "The academy has used today's answers from the language model.",
};

const NOTES_ABOUT_AI: Notes = {
  ...NOTES,
  model: 'Written by an AI model from the course, and may be wrong.',
  model_failed: 'The AI model could not answer this time.',
  learner_limit: "You have used today's AI-written answers.",
  academy_limit: "The academy has used today's AI-written answers.",
};

const THUMBS = [
  { value: 'up', icon: ThumbsUp, label: 'Helpful' },
  { value: 'down', icon: ThumbsDown, label: 'Not helpful' },
] as const;

export function AnswerFooter({ answer }: { answer: MentorMessage }) {
  const { id, source, fallback, stopped, timestamp } = answer;
  const rate = useRateAnswer(id);
  const rating = rate.isPending ? rate.variables : answer.rating;
  const texts = useWording()(NOTES_ABOUT_AI, NOTES);
  const notes = [stopped && 'Stopped early.', fallback && texts[fallback], texts[source]];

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
