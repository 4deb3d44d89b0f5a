import { declareRoute } from './route-declaration';

/**
 * For pages and health checks. Their requests are not rate-limited, logged or timed, and their
 * answers get a page's security headers.
 */
export const OutsideApi = () => declareRoute({ outsideApi: true });
