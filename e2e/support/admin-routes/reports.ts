export const REPORTS_ROUTES = {
  'GET /api/admin/analytics': ['admin'],
  'GET /api/admin/analytics/missed-questions': ['admin'],
  'GET /api/admin/audit': ['admin'],
  'GET /api/admin/audit/filters': ['admin'],
  'GET /api/admin/users/{id}/timeline': ['admin'],
  'GET /api/admin/system/backups': ['admin'],
  'GET /api/admin/system': ['admin'],
  'POST /api/admin/system/{service}/parked/retry': ['admin'],
  'POST /api/admin/system/{service}/parked/{id}/retry': ['admin'],
  'POST /api/admin/system/{service}/jobs/retry': ['admin'],
};
