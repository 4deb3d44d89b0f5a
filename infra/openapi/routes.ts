import { RequestMethod, type Type } from '@nestjs/common';
import * as keys from '@nestjs/common/constants.js';
import { RouteParamtypes } from '@nestjs/common/enums/route-paramtypes.enum.js';
import ts from 'typescript';
import { GatewayModule } from '../../gateway/src/gateway.module';
import { ParamPipe } from '../../gateway/src/http/param.pipe';
import { SCOPE } from '../../gateway/src/api-keys/api-keys.service';
import { IS_PUBLIC } from '../../gateway/src/routing/context.decorator';

/** A route, as Nest's decorators and the compiler know it. */
export interface Route {
  method: string;
  /** Such as `/api/modules/{id}`. */
  path: string;
  status: number;
  isPublic: boolean;
  /** What an API key needs, if the route is for keys. */
  scope?: string;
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

export function routesIn(program: ts.Program): Route[] {
  const classes = program
    .getSourceFiles()
    .filter(({ fileName }) => fileName.includes('gateway/src/'))
    .flatMap(({ statements }) => statements.filter(ts.isClassDeclaration));

  const controllers = Reflect.getMetadata(
    keys.MODULE_METADATA.CONTROLLERS,
    GatewayModule,
  ) as Type[];
  return controllers.flatMap((controller) => {
    const [declared, twin] = classes.filter(({ name }) => name?.text === controller.name);
    if (!declared || twin) throw new Error(`Exactly one class must be named ${controller.name}`);
    return declared.members
      .filter(ts.isMethodDeclaration)
      .flatMap((handler) => routeOf(controller, handler) ?? []);
  });
}

function routeOf(controller: Type, handler: ts.MethodDeclaration): Route | undefined {
  const name = handler.name.getText();
  const prototype = controller.prototype as Record<string, object>;
  const read = (key: unknown): unknown => Reflect.getMetadata(key, prototype[name] ?? {});

  const method = read(keys.METHOD_METADATA) as RequestMethod | undefined;
  if (method === undefined) return undefined;

  const base = Reflect.getMetadata(keys.PATH_METADATA, controller) as string;
  const segments = `${base}/${read(keys.PATH_METADATA) as string}`.split('/').filter(Boolean);
  const status = read(keys.HTTP_CODE_METADATA) as number | undefined;
  const types = Reflect.getMetadata(keys.PARAMTYPES_METADATA, prototype, name) as Type<object>[];
  const taken = (Reflect.getMetadata(keys.ROUTE_ARGS_METADATA, controller, name) ??
    {}) as Arguments;

  return {
    method: RequestMethod[method].toLowerCase(),
    path: `/${segments.join('/').replaceAll(/:(\w+)/g, '{$1}')}`,
    status: status ?? (method === RequestMethod.POST ? 201 : 200),
    isPublic: read(IS_PUBLIC) === true,
    scope: read(SCOPE) as string | undefined,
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
