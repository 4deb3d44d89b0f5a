import type { PublicFact } from '@academy/contracts';
import { learnerOf, publicFacts, type Source } from './to-public-events';
import type { TitleOf } from './title.projection';

/** What the feed has told of a learner. */
export interface Told {
  xp: number;
  erased: boolean;
}

export interface Admission {
  admitted: { source: Source; facts: PublicFact[] }[];
  /** To be offered again, ahead of anything newer. */
  early: Source[];
}

export const placeOf = ({ data }: Source) => data as { moduleId?: string; sectionId?: string };

/**
 * Services' events come in no order among each other. So a learner's wait for their registration,
 * and for the title of what they studied, and none is let in after their erasure. Updates `told`.
 */
export function admit(events: Source[], told: Map<string, Told>, titleOf: TitleOf): Admission {
  const { admitted, early }: Admission = { admitted: [], early: [] };
  const waiting = new Set<string>();

  for (const source of registrationsFirst(events)) {
    const { type, data } = source;
    const learnerId = learnerOf(source);
    if (isRegistration(source) && !told.has(learnerId))
      told.set(learnerId, { xp: 0, erased: false });
    const learner = told.get(learnerId);
    if (learner?.erased) continue;

    const { moduleId, sectionId } = placeOf(source);
    const [moduleTitle, sectionTitle] = moduleId
      ? [titleOf(moduleId), titleOf(moduleId, sectionId)]
      : ['', ''];
    if (
      !learner ||
      waiting.has(learnerId) ||
      moduleTitle === undefined ||
      sectionTitle === undefined
    ) {
      waiting.add(learnerId);
      early.push(source);
      continue;
    }

    if (type === 'academy.progress.reward-earned.v1') learner.xp += data.xp;
    if (type === 'academy.accounts.account-erased.v1') learner.erased = true;
    const context = { moduleTitle, sectionTitle, totalXp: learner.xp };
    admitted.push({ source, facts: publicFacts(source, context) });
  }
  return { admitted, early };
}

const isRegistration = ({ type }: Source) => type === 'academy.accounts.account-registered.v1';

/** Moves each registration ahead of its own learner's events, and no further. */
function registrationsFirst(events: Source[]): Source[] {
  const registrations = new Map(
    events.filter(isRegistration).map((each) => [learnerOf(each), each]),
  );
  return [...new Set(events.flatMap((each) => [registrations.get(learnerOf(each)) ?? each, each]))];
}
