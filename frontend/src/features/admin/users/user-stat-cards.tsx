import type { UserStatistics } from '@academy/api-types';
import { useQuery } from '@tanstack/react-query';
import { QueryResult } from '../ui/query-result';
import { StatCards } from '../ui/stat-cards';
import { userStatisticsQuery } from './queries';

const FIGURES: [keyof UserStatistics, string][] = [
  ['total', 'Total Users'],
  ['thisWeek', 'This Week'],
  ['activeToday', 'Active Today'],
  ['withEmail', 'With Email'],
];

export function UserStatCards() {
  const load = useQuery(userStatisticsQuery);
  const cards = (counts?: UserStatistics) => (
    <StatCards figures={FIGURES.map(([name, title]) => [title, counts?.[name]])} />
  );

  if (load.isPending) return cards();
  return (
    <QueryResult load={load} what="the statistics">
      {cards}
    </QueryResult>
  );
}
