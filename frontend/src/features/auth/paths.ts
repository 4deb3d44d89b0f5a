export const SECOND_STEP_PATH = '/sign-in/second-step';

/** The second step, for someone who has just chosen a new password. */
export const SECOND_STEP_AFTER_RESET_PATH = `${SECOND_STEP_PATH}?after=reset`;
