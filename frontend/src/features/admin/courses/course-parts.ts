import type { Course, User } from '@academy/api-types';
import type { ComponentType } from 'react';
import { AssessmentForm } from '../personalisation/assessment-form';
import { OnboardingForm } from '../personalisation/onboarding-form';
import { TagsForm } from '../personalisation/tags-form';
import { CoursePriceForm } from '../products/course-price-form';
import { SALES_TEXT_PARTS } from '../settings/sales-text-parts';
import { can } from '../../../shared/account/use-can';
import { CourseInstructors } from '../staff/course-instructors';
import { ContentPart } from './content-part';
import { DetailsForm } from './details-form';
import { ExtrasForm } from './extras-form';

export interface CoursePart {
  /** Its address is `/admin/courses/<id>/<key>`. */
  key: string;
  label: string;
  Component: ComponentType<{ course: Course }>;
  /** Without it, the part is always there. */
  isShown?: (course: Course, user: User) => boolean;
}

/** The tabs of a course's page, in order. One that edits the course's own fields uses `CourseForm`. */
export const COURSE_PARTS: CoursePart[] = [
  { key: 'details', label: 'Details', Component: DetailsForm },
  { key: 'modules', label: 'Modules', Component: ContentPart },
  {
    key: 'price',
    label: 'Price',
    Component: CoursePriceForm,
    isShown: (_, user) => can(user, 'offer:write'),
  },
  { key: 'extras', label: 'Extras', Component: ExtrasForm },
  { key: 'skills', label: 'Skills and goals', Component: TagsForm },
  { key: 'assessment', label: 'Assessment', Component: AssessmentForm },
  {
    key: 'onboarding',
    label: 'Onboarding',
    Component: OnboardingForm,
    isShown: ({ extras }) => extras.onboarding,
  },
  ...SALES_TEXT_PARTS,
  {
    key: 'instructors',
    label: 'Instructors',
    Component: CourseInstructors,
    isShown: (_, user) => can(user, 'roles:write'),
  },
];
