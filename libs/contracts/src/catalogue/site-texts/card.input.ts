import { IsString } from 'class-validator';
import { IsNotBlank, IsSingleLine, Length, Trim } from '../../input';

export class Card {
  @Trim()
  @IsString()
  @Length(1, 200)
  @IsSingleLine()
  title!: string;

  @Trim()
  @IsString()
  @Length(1, 1000)
  @IsNotBlank()
  description!: string;
}
