import { loginPath } from '../../shared/lib/paths';
import { BRAND } from '../../shared/ui/brand';
import { buttonClass, ButtonLink } from '../../shared/ui/button';
import { Frame } from './frame';

export function VisitorLayout() {
  return (
    <Frame
      header={
        <nav aria-label="Account" className="ml-auto flex gap-1 whitespace-nowrap sm:gap-2">
          <a href={loginPath()} className={buttonClass({ variant: 'ghost', size: 'small' })}>
            Sign In
          </a>
          <ButtonLink to="/register" size="small">
            Start Journey
          </ButtonLink>
        </nav>
      }
      footer={
        <footer className="border-t">
          <p className="page-width py-8 text-sm text-muted">
            <span className="font-semibold text-ink">{BRAND}</span> · Practical AI for people who
            run a business.
          </p>
        </footer>
      }
    />
  );
}

/** For a screen with one job, such as signing in, where links would only distract. */
export function PlainLayout() {
  return <Frame />;
}
