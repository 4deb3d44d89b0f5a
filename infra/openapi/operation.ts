import type ts from 'typescript';
import { isAdminPermission, isScope, type Permission } from '@academy/contracts';
import { readDescription, readTags } from '../schemas/doc-comments';
import type { TypeSchemas } from '../schemas/type-schemas';
import { findEffects, type Effects } from './effects';
import type { InputSchemas } from './input-schemas';
import { getOperationId, deriveSummary, getTag } from './names';
import { describeParameters, describeRequestBody } from './requests';
import { describeSuccesses } from './responses';
import type { Route } from './routes';

/** What all operations share. */
export interface Sources {
  checker: ts.TypeChecker;
  inputs: InputSchemas;
  types: TypeSchemas;
  /** A type of the contracts, by its name. */
  contract: (name: string) => ts.Type;
}

export interface RouteSources extends Sources {
  route: Route;
  effects: Effects;
  /** Those of the handler's doc comment. */
  tags: Map<string, string>;
}

const shared = (name: string) => ({ $ref: `#/components/responses/${name}` });

export function describeOperation(route: Route, sources: Sources) {
  const { checker } = sources;
  const { permission } = route;
  const symbol = checker.getSymbolAtLocation(route.handler.name);
  const tags = readTags(checker, symbol);
  const routeSources = { ...sources, route, tags, effects: findEffects(checker, route.handler) };
  const parameters = describeParameters(routeSources);
  const security = describeSecurity(permission);
  const mayBeForbidden = isScope(permission) || isAdminPermission(permission);

  return {
    tags: [getTag(route)],
    summary: tags.get('summary') ?? deriveSummary(route),
    description: readDescription(checker, symbol),
    operationId: getOperationId(route),
    security,
    ...(parameters.length > 0 && { parameters }),
    requestBody: describeRequestBody(routeSources),
    responses: {
      ...describeSuccesses(routeSources),
      ...(security.length > 0 && { 401: shared('Unauthorized') }),
      ...(mayBeForbidden && { 403: shared('Forbidden') }),
      '4XX': shared('Refused'),
      '5XX': shared('Failed'),
    },
  };
}

function describeSecurity(permission: Permission): Record<string, string[]>[] {
  if (isScope(permission)) return [{ apiKey: [permission] }];
  if (isAdminPermission(permission)) return [{ signIn: ['admin'] }];
  return permission === 'public' ? [] : [{ signIn: [] }];
}
