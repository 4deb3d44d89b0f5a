const DAY_LENGTH = 'yyyy-mm-dd'.length;

/** Each week's quests have ids of their own, so that one can be won again when its turn returns. */
export const toWeeklyQuestId = (questId: string, monday: string) => `${questId}-${monday}`;

export const parseWeeklyQuestId = (id: string) => ({
  questId: id.slice(0, -DAY_LENGTH - 1),
  week: id.slice(-DAY_LENGTH),
});
