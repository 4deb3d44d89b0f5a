import { type InputOf, MAIN_COURSE_ID, type StoredCertificate } from '@academy/contracts';
import { createHash } from 'node:crypto';

/** The claims of an Open Badges 3.0 credential in its JWT form. `address` is the academy's. */
export function toOpenBadge(
  { certificateId, learnerId, courseId, issuedAt, moduleCount }: StoredCertificate,
  { name, email, courseName, issuerName }: InputOf<'progress.credential'>,
  address: string,
) {
  const id = `${address}/certificate/${certificateId}`;
  const subject = `urn:uuid:${learnerId}`;
  const validFrom = Math.floor(Date.parse(issuedAt) / 1000);
  const emailHash = createHash('sha256').update(`${email}${certificateId}`).digest('hex');

  return {
    '@context': [
      'https://www.w3.org/ns/credentials/v2',
      'https://purl.imsglobal.org/spec/ob/v3p0/context-3.0.3.json',
      // It defines `1EdTechRevocationList`.
      'https://purl.imsglobal.org/spec/ob/v3p0/extensions.json',
    ],
    id,
    type: ['VerifiableCredential', 'OpenBadgeCredential'],
    name: courseName,
    issuer: { id: address, type: ['Profile'], name: issuerName, url: address },
    validFrom: new Date(validFrom * 1000).toISOString().replace('.000', ''),
    credentialSubject: {
      id: subject,
      type: ['AchievementSubject'],
      identifier: [
        { type: 'IdentityObject', identityType: 'name', hashed: false, identityHash: name },
        {
          type: 'IdentityObject',
          identityType: 'emailAddress',
          hashed: true,
          identityHash: `sha256$${emailHash}`,
          salt: certificateId,
        },
      ],
      achievement: {
        id: courseId === MAIN_COURSE_ID ? `${address}/#course` : `${address}/#course-${courseId}`,
        type: ['Achievement'],
        achievementType: 'CertificateOfCompletion',
        name: courseName,
        description: `Awarded by ${issuerName} for completing the course ${courseName}.`,
        criteria: {
          narrative: `Complete every module of the course (${moduleCount} at the time), and pass each one's quiz.`,
        },
      },
    },
    credentialStatus: {
      id: `${address}/api/certificates/${certificateId}/status`,
      type: '1EdTechRevocationList',
    },
    iss: address,
    jti: id,
    sub: subject,
    nbf: validFrom,
  };
}
