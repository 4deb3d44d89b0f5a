import { hasAssessment, type Course, type CourseOutline } from '@academy/contracts';

/** Learners see an outline. Each field is named, so that a new one is withheld by default. */
export function toCourseOutline(course: Course): CourseOutline {
  return {
    id: course.id,
    version: course.version,
    slug: course.slug,
    title: course.title,
    description: course.description,
    imageUrl: course.imageUrl,
    status: course.status,
    position: course.position,
    access: course.access,
    sequential: course.sequential,
    extras: { ...course.extras, assessment: hasAssessment(course) },
    skills: course.skills,
    goals: course.goals,
    onboarding: course.onboarding,
  };
}
