import { Link, NavLink, useMatch } from 'react-router-dom';
import { loginPath } from '../../shared/lib/paths';
import { useStartPath } from '../../shared/onboarding/start-path';
import { useBrand } from '../../shared/ui/brand';
import { buttonClass, ButtonLink } from '../../shared/ui/button';
import { Frame } from './frame';

const QUIET = { variant: 'ghost', size: 'small' } as const;

export function VisitorLayout() {
  const pageLink = buttonClass({
    ...QUIET,
    className: 'aria-[current]:text-brand-ink max-md:grow',
  });

  return (
    // A phone's header has no room for the pages, so they hang under it and the screen makes way.
    <div className="max-md:[&_main]:pt-10">
      <Frame
        header={
          <>
            <nav
              aria-label="Main"
              className="flex gap-1 bg-surface max-md:absolute max-md:inset-x-0 max-md:top-full max-md:h-10 max-md:items-center max-md:border-y max-md:px-4 md:ml-6"
            >
              <NavLink to="/services" className={pageLink}>
                Services
              </NavLink>
              <NavLink to="/pricing" className={pageLink}>
                Pricing
              </NavLink>
            </nav>
            <nav aria-label="Account" className="ml-auto flex gap-1 whitespace-nowrap sm:gap-2">
              <AccountLinks />
            </nav>
          </>
        }
        footer={<Footer />}
      />
    </div>
  );
}

function AccountLinks() {
  const isLanding = useMatch('/');
  const isPricing = useMatch('/pricing');
  const startPath = useStartPath();

  if (isPricing) {
    return (
      <a
        href={loginPath()}
        className={buttonClass({
          variant: 'secondary',
          size: 'small',
          className: 'max-sm:px-2.5 max-sm:text-[0.8125rem]',
        })}
      >
        Have an Account? Sign In
      </a>
    );
  }

  return (
    <>
      {isLanding ? (
        <ButtonLink to="/pricing" {...QUIET}>
          Sign In
        </ButtonLink>
      ) : (
        <a href={loginPath()} className={buttonClass(QUIET)}>
          Sign In
        </a>
      )}
      <ButtonLink to={startPath} size="small">
        Start Journey
      </ButtonLink>
    </>
  );
}

function Footer() {
  const { name, tagline } = useBrand();

  return (
    <footer className="border-t">
      <div className="page-width flex flex-wrap items-center justify-between gap-x-8 gap-y-3 py-8 text-sm text-muted">
        <p>
          <span className="font-semibold text-ink">{name}</span>
          {tagline && ` · ${tagline}`}
        </p>
        <nav
          aria-label="Legal"
          className="flex gap-6 *:rounded-xs *:py-1.5 *:hover:text-ink *:hover:underline"
        >
          <Link to="/terms">Terms & Conditions</Link>
          <Link to="/privacy">Privacy Policy</Link>
        </nav>
      </div>
    </footer>
  );
}

/** For a screen with one job, such as signing in, where links would only distract. */
export function PlainLayout() {
  return <Frame />;
}
