import type { Permission } from './permissions';
import { declareRoute } from './route-declaration';

/** Says who may call a route. The gateway does not start while a route lacks it. */
export const Authorize = (permission: Permission) => declareRoute({ permission });
