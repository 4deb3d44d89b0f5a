import { IsString } from 'class-validator';
import { Length } from '../input';

export const MAX_LINK_TOKEN_LENGTH = 100;

export class LinkToken {
  @IsString()
  @Length(1, MAX_LINK_TOKEN_LENGTH)
  token!: string;
}
