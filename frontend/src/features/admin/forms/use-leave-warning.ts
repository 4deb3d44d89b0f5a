import { useEffect } from 'react';

/** Has the browser ask before the page is closed or reloaded. */
export function useLeaveWarning(isAtRisk: boolean) {
  useEffect(() => {
    if (!isAtRisk) return undefined;
    const warn = (event: Event) => {
      event.preventDefault();
    };
    addEventListener('beforeunload', warn);
    return () => {
      removeEventListener('beforeunload', warn);
    };
  }, [isAtRisk]);
}
