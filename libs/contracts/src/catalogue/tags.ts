export const MAX_SKILLS = 20;
export const MAX_GOALS = 20;

/** Something that a course teaches. Its assessment scores each, and its modules are tagged with them. */
export interface Skill {
  /** Tags, questions and results refer to it by this, so it stays when the skill is renamed. */
  id: string;
  name: string;
  /** The other skills build on it, so a weakness in it counts for more on the path. */
  foundation: boolean;
}

/**
 * What a learner can say that they are here for. Modules are tagged with those that they serve.
 * @schemaName CourseGoal
 */
export interface Goal {
  id: string;
  /** As onboarding offers it, such as `Bake for my family`. */
  label: string;
  description: string;
  /** Completes "You want to", such as `bake for your family`. It may be empty. */
  phrase: string;
}

/** What a course's modules can be tagged with. */
export interface CourseTags {
  skills: Skill[];
  goals: Goal[];
}

/** The ids of a module's skills and goals, the most important first. */
export type ModuleTags = Record<keyof CourseTags, string[]>;

/**
 * A module keeps a tag whose skill or goal was removed, or stayed behind when the module moved, so
 * that undoing either loses nothing. Only these count.
 */
export function tagsInCourse(module: ModuleTags, course: CourseTags): ModuleTags {
  const keepKnown = (kind: keyof CourseTags) =>
    module[kind].filter((tag) => course[kind].some(({ id }) => id === tag));
  return { skills: keepKnown('skills'), goals: keepKnown('goals') };
}
