import { IsIn } from 'class-validator';

const CONDITIONS = ['always', 'with-guarantee', 'without-guarantee'] as const;

export class ConditionalText {
  @IsIn(CONDITIONS)
  shown: (typeof CONDITIONS)[number] = 'always';
}
