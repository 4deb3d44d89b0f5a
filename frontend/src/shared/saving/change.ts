/** A learner's work that must survive a dropped connection. Sending one twice is harmless. */
export type Change =
  | { kind: 'section'; moduleId: string; sectionId: string }
  | { kind: 'video'; moduleId: string }
  | { kind: 'answer'; attemptId: string; questionId: string; option: number };

export function parseChange(json: string | null): Change | null {
  try {
    const change = JSON.parse(json ?? '') as Change;
    return ['section', 'video', 'answer'].includes(change.kind) ? change : null;
  } catch {
    return null;
  }
}
