import { Lock } from 'lucide-react';
import { useLocation } from 'react-router-dom';
import { loginPath, toLocalAddress } from '../../shared/lib/paths';
import { useWording } from '../../shared/site/use-wording';
import { buttonClass } from '../../shared/ui/button';
import { Message } from '../../shared/ui/message';
import { PageTitle } from '../../shared/ui/page-title';

/** What a visitor sees of the tools. */
export function SignInRequiredPage() {
  const address = toLocalAddress(useLocation());
  const say = useWording();

  return (
    <>
      <PageTitle>Authentication Required</PageTitle>
      <Message
        icon={Lock}
        heading="h1"
        title="Authentication Required"
        text={`Sign in to use the ${say('AI Business Tools', 'tools')}. They are free with an account.`}
      >
        <a href={loginPath(address)} className={buttonClass()}>
          Sign In
        </a>
      </Message>
    </>
  );
}
