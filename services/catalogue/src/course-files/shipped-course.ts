/** Injects the folder of the course that comes with the academy. */
export const SHIPPED_COURSE = Symbol('shipped course');
