export const PRODUCTS_PATH = '/admin/sales/products';
