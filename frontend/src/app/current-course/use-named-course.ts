import type { User } from '@academy/api-types';
import { useQuery } from '@tanstack/react-query';
import { useMatch, useSearchParams } from 'react-router-dom';
import { moduleQuery } from '../../features/lesson/queries';
import type { Loadable } from '../../shared/api/combine-queries';
import { courseByModuleQuery, courseBySlugQuery } from '../../shared/catalogue/queries';

/** What an address says about its course. Only the server's word makes an id `isConfirmed`. */
interface NamedCourse {
  id?: string;
  isConfirmed?: boolean;
  isMissing?: boolean;
}

const known = (data: NamedCourse): Loadable<NamedCourse> => ({
  data,
  error: null,
  refetch: () => undefined,
});

function fromLookup({ data, error, refetch }: Loadable<{ courseId: string } | null>) {
  if (data === undefined) return { data, error, refetch };
  return known(data ? { id: data.courseId, isConfirmed: true } : { isMissing: true });
}

/** The course that the address names: by its sales page, by one of its modules, or in `?course=`. */
export function useNamedCourse(user: User | null, mayHaveSeveral: boolean): Loadable<NamedCourse> {
  const [params] = useSearchParams();
  const slug = useMatch('/c/:slug')?.params.slug;
  const moduleId = useMatch('/module/:id')?.params.id;
  const isBackOffice = useMatch('/admin/*') !== null;
  const isModule = moduleId !== undefined && user !== null;

  const bySlug = useQuery({ ...courseBySlugQuery(slug ?? '', user?.id), enabled: Boolean(slug) });
  // The screen reads the same query, so an open module's course costs no request.
  const {
    data: module,
    error,
    refetch,
  } = useQuery({ ...moduleQuery(moduleId ?? ''), enabled: isModule });
  const needsLookup = isModule && (module === 'locked' || module === 'waiting') && mayHaveSeveral;
  const byModule = useQuery({ ...courseByModuleQuery(moduleId ?? ''), enabled: needsLookup });

  if (slug) return fromLookup(bySlug);
  if (needsLookup) return fromLookup(byModule);
  if (isModule) {
    return typeof module === 'string' ? known({}) : fromLookup({ data: module, error, refetch });
  }
  // The back office's own choice of a course has the same name.
  return known(isBackOffice ? {} : { id: params.get('course') ?? undefined });
}
