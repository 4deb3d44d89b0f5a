import { invalid, notFound, type Course } from '@academy/contracts';

type Placed = Pick<Course, 'id' | 'position'>;

/** Puts `courseIds`, in their order, in the places that they hold between them. */
export function reposition(courses: Placed[], courseIds: string[]): Placed[] {
  if (new Set(courseIds).size < courseIds.length) {
    throw invalid({ courseIds: 'Must name each course once' });
  }
  const places = courses.filter(({ id }) => courseIds.includes(id)).map(({ position }) => position);
  return courseIds.map((id, index) => {
    const position = places[index];
    if (position === undefined) throw notFound('Course');
    return { id, position };
  });
}
