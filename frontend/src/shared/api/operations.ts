import type { paths } from '@academy/api-types';

export type Method = 'get' | 'post' | 'put' | 'patch' | 'delete';

/** The paths of the OpenAPI document whose operation for a method has a shape. */
type PathWhere<M extends Method, Shape> = {
  [P in keyof paths]: paths[P] extends Record<M, Shape> ? P : never;
}[keyof paths];

/** The paths that take a method, such as `/api/modules/{id}`. */
export type Path<M extends Method> = PathWhere<M, object>;

/** The paths that answer with one page of a list. */
export type PagedPath = PathWhere<
  'get',
  { responses: { 200: { headers: { 'x-total-count': number } } } }
>;

type Operation<M extends Method, P extends keyof paths> = NonNullable<paths[P][M]>;

type ValueOf<T> = T[keyof T];

/** The `path` and `query` that a route takes. Each is required if one of its fields is. */
export type Params<M extends Method, P extends keyof paths> = Omit<
  Operation<M, P>['parameters'],
  'header' | 'cookie'
>;

export type Query<M extends Method, P extends keyof paths> = NonNullable<
  Operation<M, P>['parameters']['query']
>;

/** JSON, or a `Blob` for a route that takes a file. */
export type Body<M extends Method, P extends keyof paths> = ValueOf<
  NonNullable<Operation<M, P>['requestBody']>['content']
>;

type BodyOption<M extends Method, P extends keyof paths> =
  Operation<M, P> extends { requestBody: object } ? { body: Body<M, P> } : { body?: Body<M, P> };

export type Input<M extends Method, P extends keyof paths> = Params<M, P> & BodyOption<M, P>;

type JsonOf<Response> = Response extends { content: { 'application/json': infer Json } }
  ? Json
  : null;

type Responses<M extends Method, P extends keyof paths> = Operation<M, P>['responses'];

/** What a call answers when it succeeds: its JSON, or `null` if it has no content. */
export type Answer<M extends Method, P extends keyof paths> = JsonOf<
  Responses<M, P>[keyof Responses<M, P> & (200 | 201 | 202 | 204)]
>;

/** The last argument of a call, which may be left out if nothing in it is required. */
export type OptionalIfEmpty<Options> =
  Partial<Options> extends Options ? [options?: Options] : [options: Options];
