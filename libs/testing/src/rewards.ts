import type { XpHistoryEntry, UserLevel, WeeklyQuest } from '@academy/contracts';
import { readBody, type Client } from './client';
import { eventually } from './eventually';

export const readLevel = (learner: Client) => learner.read<UserLevel>('/api/user-level');

export const readXpHistory = (learner: Client) =>
  learner.read<XpHistoryEntry[]>('/api/xp-ledger?limit=1000');

/** Rewards follow by event. Waits for this many of a kind, and gives the whole XP history. */
export const untilRewarded = (learner: Client, kind: XpHistoryEntry['kind'], count = 1) =>
  eventually(async () => {
    const entries = await readXpHistory(learner);
    if (entries.filter((entry) => entry.kind === kind).length >= count) return entries;
    throw new Error(`Fewer than ${count} of ${kind} in ${JSON.stringify(entries)}`);
  });

/** This week's quest whose id begins so, if it is on offer. */
export const findQuest = async (learner: Client, name: string) =>
  (await learner.read<WeeklyQuest[]>('/api/weekly-quests')).find(({ id }) => id.startsWith(name));

export const joinQuest = async (learner: Client, name: string) =>
  readBody<WeeklyQuest>(
    learner.post('/api/join-quest', { questId: (await findQuest(learner, name))?.id }),
  );

const KEY = [2, 0, 3, 1, 1, 3, 0, 2, 1, 2];

/** Answers to the skill assessment that are right except for the questions with these numbers. */
export const assessmentAnswers = (...wrong: number[]) => ({
  answers: Object.fromEntries(
    KEY.map((option, index) => [index + 1, wrong.includes(index + 1) ? (option + 1) % 4 : option]),
  ),
});

/** A time zone where it is about noon now, so that no day or week ends during a test. */
export function zoneAtNoon(): string {
  const offset = 12 - new Date().getUTCHours();
  return `Etc/GMT${offset > 0 ? '-' : '+'}${Math.abs(offset)}`;
}
