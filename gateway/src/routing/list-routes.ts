import { RequestMethod, type Type } from '@nestjs/common';
import { METHOD_METADATA, PATH_METADATA } from '@nestjs/common/constants.js';
import { MetadataScanner } from '@nestjs/core';
import { readDeclaration, type RouteDeclaration } from './route-declaration';

export interface DeclaredRoute extends RouteDeclaration {
  /** Such as `GET`. */
  method: string;
  /** Such as `/api/modules/:id`. */
  pattern: string;
  handlerName: string;
  handler: object;
}

/** A controller's routes, as its decorators describe them. */
export function listRoutes(controller: Type): DeclaredRoute[] {
  const prototype = controller.prototype as Record<string, object>;
  const prefix = Reflect.getMetadata(PATH_METADATA, controller) as string;
  const routes: DeclaredRoute[] = [];

  for (const handlerName of new MetadataScanner().getAllMethodNames(prototype)) {
    const handler = prototype[handlerName] ?? {};
    const method = Reflect.getMetadata(METHOD_METADATA, handler) as RequestMethod | undefined;
    if (method === undefined) continue;

    const path = Reflect.getMetadata(PATH_METADATA, handler) as string;
    const pattern = `/${`${prefix}/${path}`.split('/').filter(Boolean).join('/')}`;
    routes.push({
      ...readDeclaration(handler),
      method: RequestMethod[method],
      pattern,
      handlerName,
      handler,
    });
  }
  return routes;
}
