import {
  Clearable,
  Field,
  flag,
  line,
  link,
  oneOf,
  Trimmed,
  visible,
  whole,
} from '../input/fields';
import { Version } from '../input/version';

const INDUSTRIES = ['e-commerce', 'saas', 'consulting', 'other'] as const;

const title = line({ max: 200 });
const description = visible({ max: 1000 });

export class CaseStudyInput {
  @Field(title) @Trimmed() title!: string;
  @Field(description) @Trimmed() description!: string;
  @Field(oneOf(INDUSTRIES)) industry: (typeof INDUSTRIES)[number] = 'other';
  @Field(link) @Trimmed() @Clearable() imageUrl: string | null = null;
  @Field(whole({ min: -100, max: 100_000 })) roiPercentage!: number;
  @Field(line({ max: 40 })) @Trimmed() timeToRoi!: string;
  @Field(flag) featured = false;
  /** Whether it is a made-up scenario, which the app then says. */
  @Field(flag) illustrative = true;
  /** Markdown. */
  @Field(visible({ max: 50_000 })) content!: string;
}

/** `GET /api/case-studies/{id}`. */
export interface CaseStudy extends CaseStudyInput {
  id: string;
  /** In minutes. */
  readingTime: number;
}

/** An item of `GET /api/case-studies`, and `GET /api/featured-case-study`, which may be null. */
export type CaseStudySummary = Omit<CaseStudy, 'content'>;

export class CaseStudyChange extends CaseStudyInput {
  @Version() version?: number;
}
