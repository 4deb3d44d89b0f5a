import { Clearable, Field, line, link, oneOf, text, Trimmed, visible } from '../input/fields';
import { Version } from '../input/version';

const TOOL_CATEGORIES = [
  'analytics',
  'automation',
  'crm',
  'research',
  'creative',
  'content',
  'development',
  'productivity',
] as const;
const TOOL_ICONS = [
  'calculator',
  'chart-line',
  'users',
  'robot',
  'bar-chart',
  'zap',
  'search',
  'image',
  'edit',
  'code',
  'palette',
  'brain',
] as const;
const TOOL_COLORS = ['primary', 'success', 'secondary', 'warning', 'accent'] as const;

const title = line({ max: 200 });
const description = visible({ max: 1000 });

export class ToolInput {
  @Field(title) @Trimmed() name!: string;
  @Field(description) @Trimmed() description!: string;
  @Field(oneOf(TOOL_CATEGORIES)) category!: (typeof TOOL_CATEGORIES)[number];
  @Field(oneOf(TOOL_ICONS)) icon: (typeof TOOL_ICONS)[number] = 'robot';
  @Field(oneOf(TOOL_COLORS)) color: (typeof TOOL_COLORS)[number] = 'primary';
  /** A path, for one of the academy's own. */
  @Field(link) @Trimmed() url!: string;
  /** Other words that learners may use for its jobs. */
  @Field(text({ max: 1000 })) @Trimmed() @Clearable() keywords?: string | null;
}

/** An item of `GET /api/ai-tools`. */
export interface Tool extends ToolInput {
  id: string;
  isExternal: boolean;
}

export const toolOf = (id: string, value: ToolInput): Tool => ({
  id,
  ...value,
  isExternal: !value.url.startsWith('/'),
});

// The body of each `PUT`: the whole item, and the version that the edit began from.

export class ToolChange extends ToolInput {
  @Version() version?: number;
}
