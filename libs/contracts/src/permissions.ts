import { type Scope, SCOPES } from './admin/api-key.contract';

/** What the back office can do, by subject and action. */
export const ADMIN_PERMISSIONS = [
  'access:grant',
  'access:revoke',
  'api-keys:read',
  'api-keys:write',
  'audit:read',
  'certificates:read',
  'certificates:write',
  'coupons:read',
  'coupons:write',
  'course:export',
  'course:import',
  'courses:manage',
  'courses:read',
  'courses:write',
  'feed:read',
  'feed:republish',
  'goals:read',
  'goals:write',
  'learners:list',
  'mentor:read',
  'mentor:write',
  'metrics:read',
  'metrics:verify',
  'modules:read',
  'modules:write',
  'offer:read',
  'offer:write',
  'onboarding:read',
  'orders:export',
  'orders:read',
  'orders:refund',
  'orders:resend',
  'orders:write',
  'quiz-attempts:allow',
  'reports:read',
  'resources:read',
  'resources:write',
  'revenue:read',
  'roles:read',
  'roles:write',
  'security:read',
  'security:write',
  'site:read',
  'site:write',
  'submissions:read',
  'submissions:review',
  'system:read',
  'system:write',
  'teams:read',
  'teams:write',
  'uploads:read',
  'uploads:write',
  'users:erase',
  'users:export',
  'users:import',
  'users:mail',
  'users:read',
  'users:statistics',
  'users:write',
  'webhooks:read',
  'webhooks:write',
] as const;

export type AdminPermission = (typeof ADMIN_PERMISSIONS)[number];

/**
 * Who may call a route:
 * - `public`: anyone.
 * - `signed-in`: anyone who is signed in.
 * - An admin permission: someone who is signed in, and whose role holds it.
 * - A scope: an API key that has it, and nobody else. A sign-in counts for nothing there.
 */
export type Permission = 'public' | 'signed-in' | AdminPermission | Scope;

const adminPermissions = new Set<Permission>(ADMIN_PERMISSIONS);
const scopes = new Set<Permission>(SCOPES);

export const isAdminPermission = (permission: Permission): permission is AdminPermission =>
  adminPermissions.has(permission);

export const isScope = (permission: Permission): permission is Scope => scopes.has(permission);
