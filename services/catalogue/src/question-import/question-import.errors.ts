/** Why one question cannot be used. The rest of its file can be. */
export class SkippedQuestionError extends Error {}

/** The file is over one of the limits, so none of it is read. */
export class FileTooLargeError extends Error {}

/** A row of a sheet that must be put right before the file is imported. */
export class RowError extends Error {}
