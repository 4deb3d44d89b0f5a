import type { User } from '@academy/api-types';
import { Sparkles, X } from 'lucide-react';
import { useState } from 'react';
import { createStorageItem } from '../../shared/lib/storage-item';
import { readStoredAnswers } from '../../shared/onboarding/stored-answers';
import { useWording } from '../../shared/site/use-wording';

const dismissal = createStorageItem(
  'sessionStorage',
  'academy.journey-banner-dismissed',
  (value) => value === true,
);

export function JourneyBanner({ user }: { user: User | null }) {
  const [answers, setAnswers] = useState(() => (dismissal.read() ? null : readStoredAnswers(user)));
  const say = useWording();
  if (!answers) return null;

  return (
    <aside aria-label="Your answers" className="flex gap-3 rounded-card bg-brand-soft p-4 sm:px-5">
      <Sparkles className="mt-0.5 size-5 shrink-0 text-brand-ink" />
      <div className="min-w-0 flex-1">
        <h2>{say('Your AI Journey is Ready!', 'Your Journey is Ready!')}</h2>
        <p className="mt-0.5 text-sm text-muted">
          Thank you, {answers.firstName.trim()}. Here is what you get{' '}
          {say('to put AI to work at', 'for')} {answers.businessName.trim().replace(/\.$/, '')}.
        </p>
      </div>
      <button
        type="button"
        aria-label="Dismiss this message"
        className="-m-2 grid size-10 shrink-0 place-items-center rounded-control text-muted hover:text-ink"
        onClick={() => {
          dismissal.write(true);
          setAnswers(null);
        }}
      >
        <X className="size-4" />
      </button>
    </aside>
  );
}
