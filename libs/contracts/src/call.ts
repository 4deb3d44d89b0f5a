import type { Actor, RequestContext } from './request-context';

/** A call from the gateway to a service, on behalf of someone who is signed in. */
export interface Call<Input, Answer, Context extends RequestContext = RequestContext<Actor>> {
  input: Input;
  answer: Answer;
  context: Context;
}

/** A call that needs no sign-in. */
export type OpenCall<Input, Answer> = Call<Input, Answer, RequestContext>;

/** A call whose answer takes a while, and is sent ahead in parts. */
export interface StreamedCall<Input, Part, Answer> extends Call<Input, Answer> {
  part: Part;
}

/** What the two ends of a streamed call have besides its input. */
export interface Streaming<Part> {
  emit: (part: Part) => void;
  /** Nobody is listening any more. */
  stopped: AbortSignal;
}

/**
 * Every call, named `<service>.<action>`. Each contract file adds its own to this interface, in a
 * `declare module '../call'` block.
 */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type -- The contract files fill it.
export interface Calls {}

export type CallName = keyof Calls;
export type InputOf<Name extends CallName> = Calls[Name]['input'];
export type AnswerOf<Name extends CallName> = Calls[Name]['answer'];
export type StreamingOf<Name extends CallName> = Calls[Name] extends { part: infer Part }
  ? Streaming<Part>
  : unknown;

/** What the method that answers a call receives. */
export type CallRequest<Name extends CallName> = Calls[Name]['context'] & {
  input: InputOf<Name>;
} & StreamingOf<Name>;
