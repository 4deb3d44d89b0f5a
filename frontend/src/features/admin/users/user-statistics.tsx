import type { UserStatistics } from '@academy/contracts';
import { FigureCards } from '../ui/stat-cards';
import { useRead } from '../api/use-admin-mutation';
import { Read } from '../ui/query-result';

const FIGURES: [keyof UserStatistics, string][] = [
  ['total', 'Total Users'],
  ['thisWeek', 'This Week'],
  ['activeToday', 'Active Today'],
  ['withEmail', 'With Email'],
];

export function Statistics() {
  const load = useRead<UserStatistics>('users/statistics');
  const cards = (counts?: UserStatistics) => (
    <FigureCards figures={FIGURES.map(([name, title]) => [title, counts?.[name]])} />
  );

  if (load.isPending) return cards();
  return (
    <Read load={load} what="the statistics">
      {cards}
    </Read>
  );
}
