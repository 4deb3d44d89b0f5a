/** An item of `GET /api/admin/launch-checklist`. */
export interface LaunchCheck {
  id: string;
  title: string;
  /** It is `unknown` while the service that knows is down. */
  status: 'done' | 'todo' | 'optional' | 'unknown';
  /** How things stand. */
  detail: string;
  /** How to mend it. */
  fix?: string;
  /** The page of the back office on which that is done. */
  page?: string;
}
