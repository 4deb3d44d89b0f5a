import type { AcademyFacts, Stats } from '@academy/contracts';
import { paragraphs, pluralise } from '../../answers/markdown';
import type { QuestionContext } from '../../answers/question-context';
import { cannotLookUp, CHALLENGES, formatDay, sentences } from './wording';

/** The day of the last week on which a streak ended, if one did. */
function findBreak({ week, currentStreak }: Stats): string | undefined {
  const isKept = week.map(({ studied, frozen }) => studied || frozen);
  // Today is not missed until it is over.
  const at = isKept.slice(0, -1).findLastIndex((kept, index) => !kept && isKept[index - 1]);
  const studiedSince = week.slice(at).filter(({ studied }) => studied).length;
  // A longer streak went on across that day, as it can after a change of time zone.
  return currentStreak <= studiedSince ? week[at]?.day : undefined;
}

function describeToday({ week, currentStreak }: Stats): string {
  if (week.at(-1)?.studied) return 'Today already counts.';
  return `Today does not count yet: study before it ends to ${currentStreak > 0 ? 'add to it' : 'start one'}.`;
}

export function describeStreak(_: QuestionContext, { records }: AcademyFacts): string {
  const { stats, level } = records;
  if (!stats || !level) return cannotLookUp('your streak', CHALLENGES);

  const { currentStreak, longestStreak } = stats;
  const { held, price } = level.freezes;
  const brokenOn = findBreak(stats);
  return paragraphs(
    sentences(
      currentStreak > 0
        ? `Your streak stands at ${pluralise(currentStreak, 'day')}.`
        : 'You have no streak at the moment.',
      describeToday(stats),
      brokenOn &&
        `Your last one ended on ${formatDay(brokenOn)}, a day with no study and no freeze.`,
      longestStreak > currentStreak && `Your longest was ${pluralise(longestStreak, 'day')}.`,
    ),
    `A day counts once you complete a section, finish a video, answer a quiz or review question, or read for a minute. A missed day ends the streak, unless you already hold a freeze. You hold ${held || 'none'}, and one costs ${price} gems in ${CHALLENGES}.`,
  );
}

export function describeLevel(_: QuestionContext, { records: { level } }: AcademyFacts): string {
  if (!level) return cannotLookUp('your level', CHALLENGES);

  const count = (amount: number) => amount.toLocaleString('en-US');
  return paragraphs(
    `You are at level ${level.currentLevel}, with ${count(level.currentXp)} XP and ${pluralise(level.gems, 'gem')}. The next level is ${count(level.xpToNextLevel)} XP away.`,
    `You earn XP for sections, exercises, quizzes, modules and each day of study, in any course. Gems buy streak freezes. ${CHALLENGES} shows what you have earned, and quests that earn more.`,
  );
}
