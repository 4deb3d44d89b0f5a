import { Clearable, Field, line, link, slug, Trimmed, visible } from '../input/fields';
import { Version } from '../input/version';

const title = line({ max: 200 });
const description = visible({ max: 1000 });

export class TemplateInput {
  @Field(title) @Trimmed() title!: string;
  @Field(description) @Trimmed() description!: string;
  /** It is free if this module is. */
  @Field(slug) @Clearable() moduleId: string | null = null;
}

export class TemplateEdit extends TemplateInput {
  /** The link that an upload answered with. Without it, a template keeps the file that it has. */
  @Field(link) @Trimmed() @Clearable() fileUrl?: string | null;
}

/** An item of `GET /api/templates`. Its file is at `/api/templates/{id}/file`. */
export interface Template extends TemplateInput {
  id: string;
  fileName: string;
  /** In bytes. */
  size: number;
  locked: boolean;
}

export class TemplateChange extends TemplateEdit {
  @Version() version?: number;
}
