import { declareRoute } from './route-declaration';

/**
 * Puts each successful request in the audit trail, under the route's method and pattern.
 * With `when-applied` only a request with `?apply=true` counts, since the others are previews.
 */
export const Audited = (when: 'always' | 'when-applied' = 'always') =>
  declareRoute({ audit: when });

/** A write by an admin or an API key needs this or `@Audited()`, or the gateway does not start. */
export const NotAudited = () => declareRoute({ audit: 'never' });
