export { AllowAnyOrigin } from './allow-any-origin.decorator';
export { Audited, NotAudited } from './audited.decorator';
export { Authorize } from './authorize.decorator';
export { EmptyFileBody, FileBody, FormBody, JsonBody, RawBody } from './body.decorator';
export { Context, CurrentKey, CurrentProofs, CurrentUser } from './context.decorator';
export { listRoutes, type DeclaredRoute } from './list-routes';
export { OutsideApi } from './outside-api.decorator';
export { createContext, lookupContext, withoutReplay } from './request-context';
export {
  filterCourses,
  hasPermission,
  isPermittedIn,
  listPermissions,
  listPermittedCourses,
  mayCall,
  refuseOwnBenefit,
  requirePermissionIn,
} from './role-permissions';
