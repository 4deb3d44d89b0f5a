import type { OrderParty } from '@academy/api-types';
import { Link } from 'react-router-dom';
import { nameBesideAddress } from '../../../shared/account/names';
import { useCan } from '../../../shared/account/use-can';

/** A buyer or the holder of a seat, with the way to their page. */
export function PersonLink({ id, people }: { id: string; people: OrderParty[] }) {
  const mayOpen = useCan('users:read');
  const person = people.find((each) => each.id === id);
  if (!person) return <span className="text-muted">Erased user</span>;
  const name = nameBesideAddress(person);

  return (
    <span>
      {mayOpen ? <Link to={`/admin/users/${id}`}>{name}</Link> : name}
      <span className="block text-xs text-muted">{person.email}</span>
    </span>
  );
}
