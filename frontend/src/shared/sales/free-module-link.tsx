import type { Site } from '@academy/api-types';
import { Link } from 'react-router-dom';
import { useOptionalUser } from '../account/user';
import { modulePath, withReturnTo } from '../lib/paths';

/** Shows nothing if the course has no free module. */
export function FreeModuleLink({ site }: { site: Site | undefined }) {
  const user = useOptionalUser();
  const preview = site?.modules.find((module) => module.preview);
  if (!preview) return null;

  const path = modulePath(preview.id);
  return (
    <>
      <Link to={user ? path : withReturnTo('/register', path)} className="text-link">
        Try the first module free
      </Link>
      . No card needed.
    </>
  );
}
