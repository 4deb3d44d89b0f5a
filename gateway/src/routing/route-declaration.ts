import type { Permission } from '@academy/contracts';
import { FASTIFY_ROUTE_CONFIG_METADATA } from '@nestjs/platform-fastify/constants.js';

export type BodyDeclaration =
  | { kind: 'json'; megabytes: number; authorizeFirst?: boolean }
  | { kind: 'raw'; megabytes: number }
  | { kind: 'file'; megabytes: number }
  | { kind: 'form' };

/** What the decorators in this folder say about a route. */
export interface RouteDeclaration {
  permission?: Permission;
  perCourse?: boolean;
  audit?: 'always' | 'when-applied' | 'never';
  /** Without one, a body is JSON of at most 64 KiB. */
  body?: BodyDeclaration;
  outsideApi?: boolean;
}

declare module 'fastify' {
  interface FastifyContextConfig {
    declared?: RouteDeclaration;
  }
}

/**
 * Nest hands this metadata to Fastify as the route's config. So the hooks and body parsers, which
 * run before any guard, can read it too: `request.routeOptions.config.declared`.
 */
export function declareRoute(declaration: RouteDeclaration): MethodDecorator {
  return (_prototype, _name, { value: handler }) => {
    if (typeof handler !== 'function') throw new TypeError('Only a method can be a route');
    const declared = { ...readDeclaration(handler), ...declaration };
    Reflect.defineMetadata(FASTIFY_ROUTE_CONFIG_METADATA, { declared }, handler);
  };
}

export function readDeclaration(handler: object): RouteDeclaration {
  const config = Reflect.getMetadata(FASTIFY_ROUTE_CONFIG_METADATA, handler) as
    { declared?: RouteDeclaration } | undefined;
  return config?.declared ?? {};
}
