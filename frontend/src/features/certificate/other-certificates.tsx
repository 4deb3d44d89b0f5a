import { useQuery } from '@tanstack/react-query';
import { Link } from 'react-router-dom';
import { useCourseId } from '../../shared/course/current-course';
import { Badge } from '../../shared/ui/badge';
import { Panel } from '../../shared/ui/panel';
import { ownCertificatesQuery } from './queries';

/** By their public addresses, which also work for a course that the learner no longer has. */
export function OtherCertificates() {
  const courseId = useCourseId();
  const others = useQuery(ownCertificatesQuery).data?.filter((each) => each.courseId !== courseId);
  if (!others?.length) return null;

  return (
    <div className="mx-auto mt-8 max-w-xl print:hidden">
      <Panel title="Your certificates for other courses">
        <ul className="divide-y">
          {others.map(({ id, courseName, revoked }) => (
            <li
              key={id}
              className="flex items-center justify-between gap-3 py-3 first:pt-0 last:pb-0"
            >
              <Link to={`/certificate/${id}`} className="text-link min-w-0">
                <bdi>{courseName}</bdi>
              </Link>
              {revoked && <Badge tone="danger">Revoked</Badge>}
            </li>
          ))}
        </ul>
      </Panel>
    </div>
  );
}
