/** Something that happened, as a decider states it. A released type is never edited: add a `.v2`. */
export interface Fact<Type extends string = string, Data = unknown> {
  type: Type;
  data: Data;
}

/** A fact as it is stored and published: a CloudEvents 1.0 event in structured JSON. */
export type Recorded<F extends Fact = Fact> = F & {
  specversion: '1.0';
  id: string;
  source: string;
  /** The stream that it belongs to. */
  subject: string;
  streamversion: number;
  /** Events with one key are delivered in order. It is the learner's id where there is one. */
  partitionkey: string;
  time: string;
  requestid: string;
  actorid?: string;
};
