import { createFinalURL, createQuerySerializer, defaultPathSerializer } from 'openapi-fetch';
import type { Method, OptionalIfEmpty, Params, Path } from './operations';

export interface AnyParams {
  path?: Record<string, unknown>;
  query?: Record<string, unknown>;
}

const SERIALIZERS = {
  baseUrl: '',
  pathSerializer: defaultPathSerializer,
  querySerializer: createQuerySerializer(),
};

/** Encodes the parameters into the path. A query parameter that is `undefined` is left out. */
export const buildUrl = (template: string, { path, query }: AnyParams = {}) =>
  createFinalURL(template, { ...SERIALIZERS, params: { path, query } });

function createMethod<M extends Method>() {
  function url<P extends Path<M>>(path: P, ...params: OptionalIfEmpty<Params<M, P>>): string;
  function url(path: string, params?: AnyParams): string {
    return buildUrl(path, params);
  }
  return url;
}

/** The address of a route, for what `api` does not send: links, downloads, streams and uploads. */
export const apiUrl = {
  get: createMethod<'get'>(),
  post: createMethod<'post'>(),
  put: createMethod<'put'>(),
};
