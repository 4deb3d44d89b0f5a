import type { StrandedTeam } from '@academy/contracts';
import { Alert } from 'antd';
import { Link } from 'react-router-dom';
import { plural } from '../../../shared/lib/format';
import { useRead } from '../api/use-admin-mutation';

export function StrandedTeams() {
  const { data: teams = [] } = useRead<StrandedTeam[]>('stranded-teams');
  if (teams.length === 0) return null;

  return (
    <Alert
      type="warning"
      showIcon
      title="These teams have no manager, because that account was deleted. Hand each to someone."
      description={
        <ul>
          {teams.map(({ id, company, seats }) => (
            <li key={id}>
              <Link to={`/admin/sales/orders/${id}`} className="underline">
                {company ?? `Team ${id.slice(0, 8)}`}
              </Link>
              , {plural(seats, 'seat')}
            </li>
          ))}
        </ul>
      }
    />
  );
}
