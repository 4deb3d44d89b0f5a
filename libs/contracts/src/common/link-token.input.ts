import { Field, text } from '../input/fields';

export const linkToken = text({ max: 100 });

export class LinkToken {
  @Field(linkToken) token!: string;
}
