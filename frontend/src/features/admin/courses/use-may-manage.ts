import { useUser } from '../../../shared/account/user';

/** Whether they may make, order, publish and give away courses, which an instructor may not. */
export const useMayManageCourses = () => useUser().role === 'admin';
