import type { ReactNode } from 'react';
import { Outlet, useLocation } from 'react-router-dom';
import { moveTo } from '../../shared/lib/page';
import { Brand } from '../../shared/ui/brand';
import { ErrorBoundary } from '../error-boundary';

export const MAIN_ID = 'main';

interface Props {
  /** Goes beside the brand. */
  header?: ReactNode;
  /** Hangs under the header without moving the page. */
  banner?: ReactNode;
  footer?: ReactNode;
}

/** What every screen sits in. */
export function Frame({ header, banner, footer }: Props) {
  const { pathname } = useLocation();

  return (
    <div className="flex min-h-dvh flex-col">
      <a
        href={`#${MAIN_ID}`}
        className="card fixed top-2 left-2 z-50 px-4 py-3 font-semibold not-focus:-translate-y-20"
        onClick={(event) => {
          event.preventDefault();
          moveTo(document.getElementById(MAIN_ID));
        }}
      >
        Skip to content
      </a>
      <header className="sticky top-0 z-30 border-b bg-surface">
        <div className="page-width flex h-header items-center gap-1 sm:gap-2">
          <Brand />
          {header}
        </div>
        <div className="absolute inset-x-0 top-full mt-px">{banner}</div>
      </header>
      <main id={MAIN_ID} tabIndex={-1} className="flex-1">
        <ErrorBoundary key={pathname}>
          <Outlet />
        </ErrorBoundary>
      </main>
      {footer}
    </div>
  );
}
