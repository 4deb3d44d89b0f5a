import { MAIN_COURSE_ID } from '@academy/contracts/course-id';
import { createContext } from 'react';

/** The id of the course that the form's module is in, for the fields that offer its choices. */
export const ModuleCourseContext = createContext(MAIN_COURSE_ID);
