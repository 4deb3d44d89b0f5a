import { useQuery } from '@tanstack/react-query';
import { Alert } from 'antd';
import { Link } from 'react-router-dom';
import { plural } from '../../../shared/lib/format';
import { shortId } from '../ui/short-id';
import { strandedTeamsQuery } from './queries';

export function StrandedTeamsAlert() {
  const { data: teams = [] } = useQuery(strandedTeamsQuery);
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
                {company ?? `Team ${shortId(id)}`}
              </Link>
              , {plural(seats, 'seat')}
            </li>
          ))}
        </ul>
      }
    />
  );
}
