import {
  SHIPPED_COURSE_NAME,
  type CertificateCorrection,
  type CertificateIssue,
  type CertificateNames,
} from '@academy/contracts';
import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';

const courseNameAt = (time: string) =>
  `(select name from accounts.course_names where since <= ${time} order by version desc limit 1)`;

const SELECT = `
  select name, email, version,
    coalesce(course_name, ${courseNameAt('issued_at')}, $2) as "courseName"
  from accounts.certificate_names`;

const COPY_FROM_PROFILE = `
  insert into accounts.certificate_names
    (certificate_id, user_id, issued_at, name, email, course_name)
  select $1, id, $3, concat_ws(' ', first_name, nullif(last_name, '')), email,
    coalesce($5, ${courseNameAt('$3')}, $4)
  from accounts.profiles where id = $2 and first_name <> '' for key share
  on conflict do nothing`;

const CORRECT = `
  update accounts.certificate_names
  set name = coalesce($2, name), course_name = coalesce($3, course_name), version = version + 1,
    email = (select email from accounts.profiles where id = user_id)
  where certificate_id = $1`;

@Injectable()
export class CertificateNameRepository {
  constructor(private readonly db: Database) {}

  async findById(certificateId: string): Promise<CertificateNames | null> {
    const [names] = await this.db.query<CertificateNames>(`${SELECT} where certificate_id = $1`, [
      certificateId,
      SHIPPED_COURSE_NAME,
    ]);
    return names ?? null;
  }

  /** Does nothing if the certificate has its names, or if its holder has given none yet. */
  async createFromProfile({
    certificateId,
    learnerId,
    issuedAt,
    courseTitle,
  }: CertificateIssue): Promise<void> {
    await this.db.query(COPY_FROM_PROFILE, [
      certificateId,
      learnerId,
      issuedAt,
      SHIPPED_COURSE_NAME,
      courseTitle,
    ]);
  }

  /** Also brings the badge's e-mail address up to date. */
  async correct(certificateId: string, { name, courseName }: CertificateCorrection): Promise<void> {
    await this.db.query(CORRECT, [certificateId, name, courseName]);
  }

  listByUser(userId: string): Promise<CertificateNames[]> {
    return this.db.query(`${SELECT} where user_id = $1 order by issued_at`, [
      userId,
      SHIPPED_COURSE_NAME,
    ]);
  }
}
