import { ShieldAlert } from 'lucide-react';
import { Link } from 'react-router-dom';
import { Message } from '../../../shared/ui/message';
import { Page } from './page';

export function NotPermittedPage() {
  return (
    <Page title="Not part of your role">
      <div className="card">
        <Message
          icon={ShieldAlert}
          heading="h3"
          title="You cannot open this page"
          text="If your work needs it, ask an admin."
        >
          <Link to="/admin" className="text-link">
            Back to Home
          </Link>
        </Message>
      </div>
    </Page>
  );
}
