import { MAIN_COURSE_ID } from '../catalogue/course-id';

/** The product that a call means when it names none. It sells the main course. */
export const MAIN_PRODUCT_ID = 'lifetime';

/** Each course has a product that sells it alone. It is for sale once it has a price. */
export const ownProductId = (courseId: string) =>
  courseId === MAIN_COURSE_ID ? MAIN_PRODUCT_ID : courseId;
