import type { User } from '@academy/api-types';
import { MAIN_COURSE_ID } from '@academy/contracts/course-id';
import { useQuery } from '@tanstack/react-query';
import { matchPath, useLocation } from 'react-router-dom';
import { hasStatus } from '../../shared/api/errors';
import { CATALOGUE, MY_COURSES } from '../../shared/catalogue/paths';
import { ALL_EXTRAS, type CurrentCourse } from '../../shared/course/current-course';
import { siteQuery } from '../../shared/site/queries';
import { readLastUsedCourse, readRecentCourse } from './course-memory';
import { useCourseChoices } from './use-course-choices';
import { useNamedCourse } from './use-named-course';

/** These return to a course of one's own, so that looking at another's sales page changes no home. */
const HOME_PATHS = ['/', '/dashboard', MY_COURSES, CATALOGUE, '/admin/*'];

/**
 * The course that the address names, else the one that this tab was on, else the learner's own
 * that they used last, else the first in the catalogue.
 */
export function useFindCourse(user: User | null) {
  const { pathname } = useLocation();
  const choices = useCourseChoices(user);
  const { ownIds, firstListedId } = choices;
  const named = useNamedCourse(user, choices.mayHaveSeveral);

  const recentId = readRecentCourse();
  const rememberedIds = [recentId, user && readLastUsedCourse(user.id)];
  const usualId =
    rememberedIds.find((id) => id && ownIds.includes(id)) ?? ownIds[0] ?? firstListedId;
  const isHome = HOME_PATHS.some((path) => matchPath(path, pathname));
  const wantedId = named.data?.id ?? (isHome ? undefined : recentId);

  // An id from an address or from memory may be of a course that has gone since.
  const isInDoubt =
    wantedId !== undefined &&
    !named.data?.isConfirmed &&
    ![firstListedId, ...ownIds].includes(wantedId);
  const wanted = useQuery({ ...siteQuery(wantedId ?? MAIN_COURSE_ID), enabled: isInDoubt });
  // A main course that is out of sight is not refused: another is sent in its place.
  const isReplaced = wanted.data !== undefined && wanted.data.course?.id !== wantedId;
  const isGone = isInDoubt && (isReplaced || hasStatus(wanted.error, 400, 404));

  const foundId = (isGone ? undefined : wantedId) ?? usualId;
  const id = foundId ?? MAIN_COURSE_ID;
  const site = useQuery({ ...siteQuery(id), enabled: choices.isKnown });

  function conclude(): CurrentCourse['lookup']['data'] {
    if (!named.data || (isInDoubt && !wanted.isFetched)) return undefined;
    if (named.data.isMissing || (isGone && named.data.id !== undefined)) return 'missing';
    return foundId === undefined ? 'none' : 'found';
  }

  const outcome = conclude();
  // A course that may turn out not to exist must not make the academy look larger meanwhile.
  const shownId = outcome === undefined ? usualId : foundId;
  const knownIds = new Set([firstListedId, shownId, ...ownIds].filter(Boolean));
  const course: CurrentCourse = {
    id,
    lookup: { ...named, data: outcome },
    // While they cannot be read, nothing is hidden.
    extras:
      site.data?.course?.extras ?? choices.findExtras(id) ?? (site.error ? ALL_EXTRAS : undefined),
    hasSeveral: choices.listedCount > 1 || knownIds.size > 1,
  };
  return { course, usualId, isOwn: ownIds.includes(id), isKnown: choices.isKnown };
}
