import { Compass } from 'lucide-react';
import { useOptionalUser } from '../shared/account/user';
import { ButtonLink } from '../shared/ui/button';
import { Message } from '../shared/ui/message';
import { PageTitle } from '../shared/ui/page-title';

export function NotFoundPage() {
  const user = useOptionalUser();

  return (
    <>
      <PageTitle>Page Not Found</PageTitle>
      <Message
        icon={Compass}
        heading="h1"
        title="404 Page Not Found"
        text="There is nothing at this address. The link may be old or mistyped."
      >
        <ButtonLink to="/">{user ? 'Go to your dashboard' : 'Go to the home page'}</ButtonLink>
      </Message>
    </>
  );
}
