import { isStaff } from '@academy/contracts/access';
import { ShieldAlert } from 'lucide-react';
import { lazy } from 'react';
import { Link, Navigate, useLocation } from 'react-router-dom';
import { needsTwoStep, useUser } from '../shared/account/user';
import { toLocalAddress, TWO_STEP_PATH, withReturnTo } from '../shared/lib/paths';
import { Message } from '../shared/ui/message';

// Ant Design weighs more than the rest of the app together.
const BackOffice = lazy(() => import('./back-office-route'));

export function AdminRoute() {
  const user = useUser();
  const location = useLocation();
  if (needsTwoStep(user)) {
    return <Navigate to={withReturnTo(TWO_STEP_PATH, toLocalAddress(location))} replace />;
  }
  if (isStaff(user)) return <BackOffice />;

  return (
    <Message
      icon={ShieldAlert}
      heading="h1"
      title="Admins only"
      text="Your account cannot open the back office."
    >
      <Link to="/" className="text-link">
        Back to your dashboard
      </Link>
    </Message>
  );
}
