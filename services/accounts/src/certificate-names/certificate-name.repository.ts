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

const FIX = `
  insert into accounts.certificate_names
    (certificate_id, user_id, issued_at, name, email, course_name)
  select $1, id, $3, concat_ws(' ', first_name, nullif(last_name, '')), email,
    coalesce(${courseNameAt('$3')}, $4)
  from accounts.profiles where id = $2 and first_name <> '' for key share
  on conflict do nothing`;

const CORRECT = `
  update accounts.certificate_names
  set name = coalesce($2, name), course_name = coalesce($3, course_name), version = version + 1,
    email = (select email from accounts.profiles where id = user_id)
  where certificate_id = $1`;

@Injectable()
export class CertificateNamesRepository {
  constructor(private readonly db: Database) {}

  /**
   * The first call for a certificate copies the names, and later ones read that copy. There is none
   * until its holder has given a name.
   */
  async findOrFix(issue: CertificateIssue): Promise<CertificateNames | null> {
    const { certificateId, learnerId, issuedAt } = issue;
    const fixed = await this.find(certificateId);
    if (fixed) return fixed;

    await this.db.query(FIX, [certificateId, learnerId, issuedAt, SHIPPED_COURSE_NAME]);
    return this.find(certificateId);
  }

  /** Also brings the badge's e-mail address up to date. */
  async correct(certificateId: string, { name, courseName }: CertificateCorrection): Promise<void> {
    await this.db.query(CORRECT, [certificateId, name, courseName]);
  }

  allOf(userId: string): Promise<CertificateNames[]> {
    return this.db.query(`${SELECT} where user_id = $1`, [userId, SHIPPED_COURSE_NAME]);
  }

  private async find(certificateId: string): Promise<CertificateNames | null> {
    const [names] = await this.db.query<CertificateNames>(`${SELECT} where certificate_id = $1`, [
      certificateId,
      SHIPPED_COURSE_NAME,
    ]);
    return names ?? null;
  }
}
