import type { Permission } from '@academy/contracts';
import type { Type } from '@nestjs/common';
import * as keys from '@nestjs/common/constants.js';
import { RouteParamtypes } from '@nestjs/common/enums/route-paramtypes.enum.js';
import ts from 'typescript';
import { GatewayModule } from '../../gateway/src/gateway.module';
import { ParamPipe } from '../../gateway/src/http/param.pipe';
import { listRoutes, type DeclaredRoute } from '../../gateway/src/routing';

/** A route, as Nest's decorators and the compiler know it. */
export interface Route {
  method: string;
  /** Such as `/api/modules/{id}`. */
  path: string;
  status: number;
  permission: Permission;
  body: DeclaredRoute['body'];
  controller: string;
  arguments: Argument[];
  handler: ts.MethodDeclaration;
}

export interface Argument {
  source: keyof typeof RouteParamtypes;
  /** Absent if it takes the whole body or query. */
  name?: string;
  type: Type<object>;
  declaration: ts.Node;
  pipe?: Type<ParamPipe>;
}

type Arguments = Record<string, { index: number; data?: string; pipes: unknown[] }>;

const isParamPipe = (pipe: unknown): pipe is Type<ParamPipe> =>
  typeof pipe === 'function' && pipe.prototype instanceof ParamPipe;

export function findRoutes(program: ts.Program): Route[] {
  const classes = program
    .getSourceFiles()
    .filter(({ fileName }) => fileName.includes('gateway/src/'))
    .flatMap(({ statements }) => statements.filter(ts.isClassDeclaration));

  return [...findControllers(GatewayModule)].flatMap((controller) => {
    const [declaration, twin] = classes.filter(({ name }) => name?.text === controller.name);
    if (!declaration || twin) throw new Error(`Exactly one class must be named ${controller.name}`);
    if (findDocTag(declaration, 'undocumented')) return [];
    return listRoutes(controller).map((route) => toRoute(controller, declaration, route));
  });
}

export const findDocTag = (node: ts.Node, name: string) =>
  ts.getJSDocTags(node).find(({ tagName }) => tagName.text === name);

/** Those of a module, and of every module that it imports. */
function findControllers(module: Type): Set<Type> {
  const list = (key: string) => (Reflect.getMetadata(key, module) ?? []) as Type[];
  const imported = list(keys.MODULE_METADATA.IMPORTS).flatMap((each) => [...findControllers(each)]);
  return new Set([...list(keys.MODULE_METADATA.CONTROLLERS), ...imported]);
}

function toRoute(controller: Type, declaration: ts.ClassDeclaration, route: DeclaredRoute): Route {
  const { method, pattern, permission, body, handlerName: name } = route;
  const handler = declaration.members
    .filter(ts.isMethodDeclaration)
    .find((each) => each.name.getText() === name);
  if (!handler) throw new Error(`${controller.name} must declare ${name} itself`);
  if (!permission) throw new Error(`${method} ${pattern} declares no permission`);

  const status = Reflect.getMetadata(keys.HTTP_CODE_METADATA, route.handler) as number | undefined;
  const types = Reflect.getMetadata(
    keys.PARAMTYPES_METADATA,
    controller.prototype as object,
    name,
  ) as Type<object>[];
  const taken = (Reflect.getMetadata(keys.ROUTE_ARGS_METADATA, controller, name) ??
    {}) as Arguments;

  return {
    method: method.toLowerCase(),
    path: pattern.replaceAll(/:(\w+)/g, '{$1}'),
    status: status ?? (method === 'POST' ? 201 : 200),
    permission,
    body,
    controller: controller.name,
    arguments: Object.entries(taken)
      .sort(([, one], [, other]) => one.index - other.index)
      .map(([key, { index, data, pipes }]) => ({
        // Not `parseInt`: the key of a decorator of our own is random, and may begin with a digit.
        source: RouteParamtypes[Number(key.split(':')[0])] as Argument['source'],
        name: data,
        type: types[index] ?? Object,
        declaration: handler.parameters[index] ?? handler,
        pipe: pipes.find(isParamPipe),
      })),
    handler,
  };
}
