/** A problem that whoever runs the academy can mend. It is shown as its message, with no stack. */
export class OperatorError extends Error {}
