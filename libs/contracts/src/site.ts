import type { ModuleSummary } from './catalogue/module';

/** What anyone may know about the academy: `GET /api/site`. */
export interface Site {
  accessMode: 'paid' | 'open';
  singleSignOn: boolean;
  modules: Pick<
    ModuleSummary,
    'id' | 'title' | 'description' | 'category' | 'estimatedMinutes' | 'imageUrl' | 'preview'
  >[];
}

/** Why single sign-on came back to `/sign-in?error=`. */
export type SingleSignOnError = 'sso_failed' | 'sso_no_email' | 'sso_email_taken';
