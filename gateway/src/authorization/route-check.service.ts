import { isAdminPermission, isScope } from '@academy/contracts';
import { Injectable, type OnModuleInit, type Type } from '@nestjs/common';
import { DiscoveryService } from '@nestjs/core';
import { type DeclaredRoute, listRoutes } from '../routing';

/** Stops the start if a route has not said who may call it, or whether it is audited. */
@Injectable()
export class RouteCheckService implements OnModuleInit {
  constructor(private readonly discovery: DiscoveryService) {}

  onModuleInit(): void {
    const problems: string[] = [];
    for (const { metatype } of this.discovery.getControllers()) {
      const controller = metatype as Type;
      for (const route of listRoutes(controller)) {
        const problem = findProblem(route);
        const name = `${route.method} ${route.pattern} (${controller.name}.${route.handlerName})`;
        if (problem) problems.push(`${name} ${problem}`);
      }
    }
    if (problems.length > 0) throw new Error(problems.join('\n'));
  }
}

function findProblem({ method, permission, audit }: DeclaredRoute): string | undefined {
  if (!permission) return 'declares no permission. Add @Authorize(…).';

  const isPrivileged = isAdminPermission(permission) || isScope(permission);
  if (isPrivileged && method !== 'GET' && !audit) {
    return 'does not say whether it is audited. Add @Audited() or @NotAudited().';
  }
  return undefined;
}
