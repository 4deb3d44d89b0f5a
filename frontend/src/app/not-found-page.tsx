import { Compass } from 'lucide-react';
import { useLocation } from 'react-router-dom';
import { loginPath } from '../shared/lib/paths';
import { buttonClass, ButtonLink } from '../shared/ui/button';
import { Message } from '../shared/ui/message';
import { PageTitle } from '../shared/ui/page-title';

export function NotFoundPage({ offersSignIn }: { offersSignIn?: boolean }) {
  const { pathname, search } = useLocation();

  return (
    <>
      <PageTitle>Page Not Found</PageTitle>
      <Message
        icon={Compass}
        heading="h1"
        title="404 Page Not Found"
        text={
          offersSignIn
            ? 'If this page belongs to your account, sign in and we will bring you back to it.'
            : 'There is nothing at this address. The link may be old or mistyped.'
        }
      >
        {offersSignIn && (
          <a href={loginPath(pathname + search)} className={buttonClass()}>
            Sign In
          </a>
        )}
        <ButtonLink to="/" variant={offersSignIn ? 'secondary' : 'primary'}>
          {offersSignIn ? 'Go to the home page' : 'Go to your dashboard'}
        </ButtonLink>
      </Message>
    </>
  );
}
