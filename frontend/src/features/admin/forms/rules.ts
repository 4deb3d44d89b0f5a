/** The rules of a `Form.Item` whose text must be more than spaces. */
export const REQUIRED_TEXT = [{ required: true, whitespace: true }];
