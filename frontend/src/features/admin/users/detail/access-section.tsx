import type { AccessSource, ListedCourse, ManagedUser } from '@academy/api-types';
import { MAIN_COURSE_ID } from '@academy/contracts/course-id';
import { useQuery } from '@tanstack/react-query';
import { Button } from 'antd';
import { useState } from 'react';
import { useCan } from '../../../../shared/account/use-can';
import { useUser } from '../../../../shared/account/user';
import { combineQueries } from '../../../../shared/api/combine-queries';
import { coursesQuery } from '../../courses/queries';
import { ActionButton } from '../../ui/action-button';
import { Permitted } from '../../ui/permitted';
import { QueryResult } from '../../ui/query-result';
import { Actions, EmptyText, Section } from '../../ui/section';
import { accessQuery, grantAccess } from '../queries';
import { SourceList, WithdrawButton } from './course-access';
import { GrantDialog, type GrantValues } from './grant-dialog';

export function AccessSection({ user }: { user: ManagedUser }) {
  const load = combineQueries(
    useQuery(accessQuery(user.id)),
    useQuery(coursesQuery),
    (sources, courses) => ({ sources, courses }),
  );
  const viewer = useUser();
  // Staff give no course to themselves.
  const mayGrant = useCan('access:grant') && (viewer.role === 'admin' || viewer.id !== user.id);
  const [granting, setGranting] = useState<GrantValues>();
  const onGrant = mayGrant ? setGranting : undefined;

  return (
    <Section title="Access">
      <QueryResult load={load} what="their access" heading="h3">
        {({ sources, courses }) => (
          <>
            {sources.length === 0 && <EmptyText>Preview modules only.</EmptyText>}
            {courses.length > 1 ? (
              <AccessByCourse user={user} sources={sources} courses={courses} onGrant={onGrant} />
            ) : (
              <SoleCourseAccess user={user} sources={sources} onGrant={onGrant} />
            )}
          </>
        )}
      </QueryResult>
      {granting && (
        <GrantDialog
          userId={user.id}
          initialValues={granting}
          onClosed={() => {
            setGranting(undefined);
          }}
        />
      )}
    </Section>
  );
}

interface Props {
  user: ManagedUser;
  sources: AccessSource[];
  /** Opens the dialog. Absent if the viewer may not grant. */
  onGrant?: (values: GrantValues) => void;
}

function SoleCourseAccess({ user, sources, onGrant }: Props) {
  const isGranted = sources.some(({ kind }) => kind === 'grant');

  return (
    <>
      {sources.length > 0 && <SourceList sources={sources} />}
      <Actions>
        {onGrant && !isGranted && (
          <ActionButton action={() => grantAccess(user.id, {})} successMessage="Access granted">
            Grant access
          </ActionButton>
        )}
        {onGrant && (
          <Button
            onClick={() => {
              onGrant({ courseId: MAIN_COURSE_ID, hasEnd: true });
            }}
          >
            {isGranted ? 'Change the grant' : 'Grant until a day'}
          </Button>
        )}
        {sources.some((source) => 'courseId' in source) && (
          <Permitted to="access:revoke">
            <WithdrawButton user={user} courseId={MAIN_COURSE_ID} />
          </Permitted>
        )}
      </Actions>
    </>
  );
}

function AccessByCourse({ user, sources, courses, onGrant }: Props & { courses: ListedCourse[] }) {
  const general = sources.filter((source) => !('courseId' in source));
  const held = courses
    .map(({ id, title }) => ({
      id,
      title,
      entitlements: sources.filter((source) => 'courseId' in source && source.courseId === id),
    }))
    .filter(({ entitlements }) => entitlements.length > 0);

  return (
    <>
      {general.length > 0 && <SourceList sources={general} />}
      <div className="divide-y divide-line">
        {held.map(({ id, title, entitlements }) => (
          <div key={id} role="group" aria-label={title} className="py-2">
            <div className="mb-1 flex items-center justify-between gap-3">
              <h4 className="min-w-0 text-sm wrap-anywhere">{title}</h4>
              <Permitted to="access:revoke">
                <WithdrawButton user={user} courseId={id} title={title} />
              </Permitted>
            </div>
            <SourceList sources={entitlements} />
          </div>
        ))}
      </div>
      {onGrant && (
        <Actions>
          <Button
            onClick={() => {
              onGrant({ hasEnd: false });
            }}
          >
            Grant access
          </Button>
        </Actions>
      )}
    </>
  );
}
