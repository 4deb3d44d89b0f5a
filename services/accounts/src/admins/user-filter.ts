import { normalEmail, withNormalEmails, type InputOf, type UserSort } from '@academy/contracts';
import { IS_ENROLLED } from '../account/account.repository';
import { searchFor } from '../users/user-list.repository';

const WHERE = `where ($1::text is null or s.role = $1)
  and ($2::text is null or ($3 or s.role = 'admin' or ${IS_ENROLLED}) = ($2 = 'full'))`;

const SORTED_BY: Record<UserSort, string> = {
  createdAt: 's.registered_at',
  updatedAt: 'p.updated_at',
  lastActiveAt: "coalesce(p.last_active_at, '-infinity')",
  name: "lower(accounts.plain(concat_ws(' ', p.first_name, p.last_name)))",
  email: 'p.email',
};

/** A filter as SQL over `ACCOUNTS`. */
export function clausesOf({
  search,
  role,
  access,
  openToAll,
  sort,
  order,
}: InputOf<'accounts.list'>) {
  const direction = order === 'asc' ? 'asc' : 'desc';
  const orderBy = `order by ${SORTED_BY[sort]} ${direction}, s.id ${direction}`;
  const values: unknown[] = [role, access, openToAll];
  if (!search.trim()) return { where: WHERE, orderBy, values };

  values.push(normalEmail(search));
  const speltOtherwise = `select id from accounts.profiles where mailbox = $${values.length}`;
  const found = searchFor(withNormalEmails(search), values.length + 1);
  const where = `${WHERE} and p.id = any(array(${found.sql} union ${speltOtherwise}))`;
  return { where, orderBy, values: [...values, ...found.values] };
}
