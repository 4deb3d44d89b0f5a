import type { NamedUser } from '@academy/api-types';
import { Link } from 'react-router-dom';
import { shortId } from '../ui/short-id';

export const userLabel = ({ id, name, erased }: NamedUser) =>
  name ?? `${erased ? 'Erased user' : 'User'} ${shortId(id)}`;

export function UserLink({ user }: { user: NamedUser }) {
  if (user.isKey)
    return <Link to={`/admin/integrations/keys/${user.id}`}>API key “{user.name}”</Link>;
  if (user.erased) return <span className="text-muted">{userLabel(user)}</span>;
  return (
    <Link to={`/admin/users/${user.id}`} title={user.email ?? undefined}>
      {userLabel(user)}
    </Link>
  );
}
