import type { ProductChange, ProductInput } from '@academy/api-types';
import { api } from '../../../shared/api/api-client';
import { adminQuery } from '../api/admin-query';

export const fetchProducts = () => api.get('/api/admin/products');

/** Each course's own product, and then the bundles. */
export const productsQuery = adminQuery(['products'], fetchProducts);

export const fetchProduct = (id: string) => api.get('/api/admin/products/{id}', { path: { id } });

export const createBundle = (body: ProductInput) => api.post('/api/admin/products', { body });

export const updateProduct = (id: string, body: ProductChange) =>
  api.put('/api/admin/products/{id}', { path: { id }, body });
