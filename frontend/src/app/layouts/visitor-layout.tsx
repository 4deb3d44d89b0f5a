import { Link, NavLink, useLocation, useMatch } from 'react-router-dom';
import { CATALOGUE } from '../../shared/catalogue/paths';
import { useCurrentCourse, usePathInCourse } from '../../shared/course/current-course';
import { loginPath } from '../../shared/lib/paths';
import { useStartPath } from '../../shared/onboarding/start-path';
import { useSite } from '../../shared/site/queries';
import { useBrand } from '../../shared/ui/brand';
import { buttonClass, ButtonLink } from '../../shared/ui/button';
import { Frame } from './frame';

const QUIET = { variant: 'ghost', size: 'small' } as const;

/** The header offers a course's own pages only where the screen is about that course. */
function useCoursePages() {
  const { pathname } = useLocation();
  const { hasSeveral, lookup, extras } = useCurrentCourse();
  const inCourse = usePathInCourse();
  const startPath = useStartPath();
  const access = useSite().data?.course?.access ?? 'paid';
  const isCatalogue = hasSeveral && ['/', CATALOGUE].includes(pathname);
  const isInCourse = lookup.data === 'found' && !isCatalogue;
  const pathIf = (isThere: boolean | undefined, path: string) =>
    isInCourse && isThere ? inCourse(path) : undefined;

  return {
    catalogue: hasSeveral ? '/' : undefined,
    services: pathIf(extras?.services, '/services'),
    pricing: pathIf(access === 'paid', '/pricing'),
    start: isInCourse ? startPath : undefined,
  };
}

export function VisitorLayout() {
  const { catalogue, services, pricing } = useCoursePages();
  const links = [
    { label: 'Courses', to: catalogue },
    { label: 'Services', to: services },
    { label: 'Pricing', to: pricing },
  ].flatMap(({ label, to }) => (to ? { label, to } : []));
  const linkClass = buttonClass({
    ...QUIET,
    className: 'aria-[current]:text-brand-ink max-md:grow',
  });

  return (
    // A phone's header has no room for the pages, so they hang under it and the screen makes way.
    <div className={links.length > 0 ? 'max-md:[&_main]:pt-10' : undefined}>
      <Frame
        header={
          <>
            {links.length > 0 && (
              <nav
                aria-label="Main"
                className="flex gap-1 bg-surface max-md:absolute max-md:inset-x-0 max-md:top-full max-md:h-10 max-md:items-center max-md:border-y max-md:px-4 md:ml-6"
              >
                {links.map(({ label, to }) => (
                  <NavLink key={label} to={to} end className={linkClass}>
                    {label}
                  </NavLink>
                ))}
              </nav>
            )}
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
  const { catalogue, pricing, start } = useCoursePages();
  const { pathname, search } = useLocation();
  const isLanding = useMatch('/');
  const isPricing = useMatch('/pricing');
  // Among several courses, the dashboard is no way back to the one that they were looking at.
  const isOneOfSeveral = catalogue !== undefined || new URLSearchParams(search).has('product');
  const returnTo =
    isOneOfSeveral && (isPricing ?? pathname.startsWith('/c/')) ? pathname + search : '/';

  if (isPricing) {
    return (
      <a
        href={loginPath(returnTo)}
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
      {isLanding && pricing ? (
        <ButtonLink to={pricing} {...QUIET}>
          Sign In
        </ButtonLink>
      ) : (
        <a href={loginPath(returnTo)} className={buttonClass(QUIET)}>
          Sign In
        </a>
      )}
      <ButtonLink to={start ?? '/register'} size="small">
        {start ? 'Start Journey' : 'Create account'}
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
