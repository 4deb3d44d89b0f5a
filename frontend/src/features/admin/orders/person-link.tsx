import type { OrderParty } from '@academy/api-types';
import { Link } from 'react-router-dom';
import { nameBesideAddress } from '../../../shared/account/names';

/** A buyer or the holder of a seat, with the way to their page. */
export function PersonLink({ id, people }: { id: string; people: OrderParty[] }) {
  const person = people.find((each) => each.id === id);
  if (!person) return <span className="text-muted">Erased user</span>;

  return (
    <span>
      <Link to={`/admin/users/${id}`}>{nameBesideAddress(person)}</Link>
      <span className="block text-xs text-muted">{person.email}</span>
    </span>
  );
}
