import { composedRoutes } from './composed-routes';
import * as features from './features';

export const routeList = [
  ...composedRoutes,
  ...Object.values(features).flatMap((feature) => feature.routes ?? []),
];
