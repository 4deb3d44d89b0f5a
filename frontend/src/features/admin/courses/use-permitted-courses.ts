import { useQuery } from '@tanstack/react-query';
import { can, type AdminPermission } from '../../../shared/account/use-can';
import { useUser } from '../../../shared/account/user';
import { coursesQuery } from './queries';

/** An instructor who is also in support or finance sees every course, and may work on fewer. */
export function usePermittedCourses(permission: AdminPermission) {
  const user = useUser();
  return useQuery({
    ...coursesQuery,
    select: (courses) => courses.filter(({ id }) => can(user, permission, id)),
  });
}
