import { newEmail } from '@academy/testing';
import { readFileSync } from 'node:fs';
import { parse } from 'yaml';

/** Other tests read these texts, so saving one must leave it as it is. */
const shipped = (name) => () =>
  parse(readFileSync(`services/catalogue/content/site/${name}.yaml`, 'utf8'));

export const SETTINGS_ROUTES = {
  'GET /api/admin/site/texts': ['admin'],
  'PUT /api/admin/site/brand': ['admin', shipped('brand')],
  'PUT /api/admin/site/landing': ['admin', shipped('landing')],
  'PUT /api/admin/site/pricing': ['admin', shipped('pricing')],
  'PUT /api/admin/site/faq': ['admin', shipped('faq')],
  'GET /api/admin/launch-checklist': ['admin'],
  'POST /api/admin/test-mail': ['admin', () => ({ email: newEmail() })],
};
