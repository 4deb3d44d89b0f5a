import { isStaff } from '@academy/contracts/access';
import { ShieldAlert } from 'lucide-react';
import { lazy } from 'react';
import { Link } from 'react-router-dom';
import { useUser } from '../shared/account/user';
import { Message } from '../shared/ui/message';

// Ant Design weighs more than the rest of the app together.
const BackOffice = lazy(() => import('./back-office-route'));

export function AdminRoute() {
  if (isStaff(useUser())) return <BackOffice />;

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
