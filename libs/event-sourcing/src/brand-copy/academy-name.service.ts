import { AcademyName } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { BrandCopyRepository } from './brand-copy.repository';

/** Gives mail the name that the admins have chosen. */
@Injectable()
export class AcademyNameService extends AcademyName {
  constructor(private readonly brand: BrandCopyRepository) {
    super();
  }

  override async read(): Promise<string> {
    return (await this.brand.findName()) ?? super.read();
  }
}
