import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';

@Injectable()
export class CourseNameRepository {
  constructor(private readonly db: Database) {}

  async create(version: number, name: string, since: string): Promise<void> {
    await this.db.query(
      'insert into accounts.course_names (version, name, since) values ($1, $2, $3)',
      [version, name, since],
    );
  }
}
