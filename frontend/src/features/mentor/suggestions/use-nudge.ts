import { useUser } from '../../../shared/account/user';
import type { LearnerState, Suggestion } from './rules';
import { useDismissed } from './use-dismissed';
import { useElapsed } from './use-elapsed';

const POPUP_DELAY_MS = 3000;

/** A suggestion's popup, or a hint, whose action only opens the chat. */
export interface Nudge {
  id: string;
  title: string;
  content: string;
  action: { label: string; question?: string };
}

const DASHBOARD_HINT: Nudge = {
  id: 'hint:dashboard',
  title: 'Meet your mentor',
  content: 'Ask me anything about the course, at any time.',
  action: { label: 'Ask a question' },
};

const COURSES_HINT: Nudge = {
  id: 'hint:courses',
  title: 'Need help choosing?',
  content: 'Tell me your problem, and I will find the lesson.',
  action: { label: 'Ask a question' },
};

function listHints({ pageKind, hasProgress }: LearnerState, hasChatted: boolean) {
  if (pageKind === 'dashboard' && !hasProgress) return [DASHBOARD_HINT];
  return pageKind === 'courses' && !hasChatted ? [COURSES_HINT] : [];
}

/** The one thing, at most, that the mentor says unasked. Without a `learnerState` it says nothing. */
export function useNudge(learnerState: LearnerState | null, suggestions: Suggestion[]) {
  const hasChatted = Boolean(useUser().lastMentorInteraction);
  const { dismissed, dismiss } = useDismissed();
  const isNew = ({ id }: Nudge) => !dismissed.includes(id);

  const hints = learnerState ? listHints(learnerState, hasChatted).filter(isNew) : [];
  const popups = learnerState ? suggestions.filter((s) => s.priority === 'high' && isNew(s)) : [];
  const [popup] = popups;
  const isPopupDue = useElapsed(popup?.id ?? null, POPUP_DELAY_MS);

  return {
    nudge: isPopupDue ? popup : hints[0],
    hasPopup: popup !== undefined,
    /** All that is waiting goes too, or one refusal would be met with the next offer. */
    dismiss: () => {
      dismiss([...hints, ...popups].map(({ id }) => id));
    },
  };
}
