export const CATALOGUE = '/catalogue';
export const MY_COURSES = '/my-courses';

export const salesPath = (slug: string) => `/c/${encodeURIComponent(slug)}`;
