import type { Onboarding } from '@academy/contracts';
import type { Database } from '@academy/platform';

export async function onboardingOf(db: Database, userId: string): Promise<Onboarding> {
  const [row] = await db.query<{ answers: Onboarding }>(
    'select answers from accounts.onboarding where user_id = $1',
    [userId],
  );
  return row?.answers ?? null;
}
