import { Suspense, type ReactNode } from 'react';
import { Outlet, useLocation } from 'react-router-dom';
import { focusAndScrollTo } from '../../shared/lib/page';
import { Brand } from '../../shared/ui/brand';
import { OfflineNotice } from '../../shared/ui/offline-notice';
import { Skeleton, SkeletonBlock } from '../../shared/ui/skeleton';
import { useHeightVariable } from '../../shared/ui/use-height-variable';
import { ErrorBoundary } from '../error-boundary';

export const MAIN_ID = 'main';

export const loadingScreen = (
  <Skeleton className="page-width grid gap-6 py-6 sm:py-10">
    <SkeletonBlock className="h-16 max-w-md" />
    <SkeletonBlock className="h-80" />
  </Skeleton>
);

export function SkipLink() {
  return (
    <a
      href={`#${MAIN_ID}`}
      className="card fixed top-2 left-2 z-50 px-4 py-3 font-semibold not-focus:-translate-y-20 print:hidden"
      onClick={(event) => {
        event.preventDefault();
        focusAndScrollTo(document.getElementById(MAIN_ID));
      }}
    >
      Skip to content
    </a>
  );
}

interface Props {
  /** Goes beside the brand. */
  header?: ReactNode;
  /** The header needs the room that the brand can spare. */
  isCrowded?: boolean;
  /** A row at the foot of the header. */
  banner?: ReactNode;
  footer?: ReactNode;
  /** Stays at the bottom of the screen. */
  bottomBar?: ReactNode;
}

/**
 * What every screen sits in. On a narrow screen nothing floats over the page: whatever stays in view
 * is a row of the header or of the bottom bar. Both are in the page's flow, so all of a screen can be
 * scrolled into the space between them.
 */
export function Frame({ header, isCrowded, banner, footer, bottomBar }: Props) {
  const { pathname } = useLocation();
  const headerRef = useHeightVariable('--top-bar-height');
  const bottomBarRef = useHeightVariable('--bottom-bar-height');

  return (
    <div className="flex min-h-dvh flex-col print:min-h-0">
      <SkipLink />
      <header ref={headerRef} className="sticky top-0 z-30 border-b bg-surface print:hidden">
        <div className="page-width flex h-header items-center gap-1 sm:gap-2">
          <Brand compact={isCrowded} />
          {header}
        </div>
        <OfflineNotice />
        {banner}
      </header>
      <main id={MAIN_ID} tabIndex={-1} className="flex-1">
        <ErrorBoundary key={pathname}>
          <Suspense fallback={loadingScreen}>
            <Outlet />
          </Suspense>
        </ErrorBoundary>
      </main>
      {footer}
      <div className="h-(--toast-height) md:hidden print:hidden" />
      <div
        ref={bottomBarRef}
        data-floating
        className="pointer-events-none sticky bottom-0 z-20 print:hidden"
      >
        {bottomBar}
      </div>
    </div>
  );
}
