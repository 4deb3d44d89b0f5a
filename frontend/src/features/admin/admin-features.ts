// Every part of the back office. Each brings its menu entry, its pages and what the home page checks.
export { analyticsFeature } from './analytics/feature';
export { apiKeysFeature } from './api-keys/feature';
export { auditFeature } from './audit/feature';
export { categoriesFeature } from './categories/feature';
export { couponsFeature } from './coupons/feature';
export { coursesFeature } from './courses/feature';
export { feedFeature } from './feed/feature';
export { goalsFeature } from './goals/feature';
export { learnersFeature } from './learners/feature';
export { modulesFeature } from './modules/feature';
export { ordersFeature } from './orders/feature';
export { resourcesFeature } from './resources/feature';
export { settingsFeature } from './settings/feature';
export { staffFeature } from './staff/feature';
export { systemFeature } from './system/feature';
export { usersFeature } from './users/feature';
export { webhooksFeature } from './webhooks/feature';
