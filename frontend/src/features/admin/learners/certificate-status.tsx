import type { Certificate } from '@academy/api-types';
import { Link } from 'react-router-dom';

interface Props {
  certificate: Pick<Certificate, 'id' | 'day' | 'revoked'>;
}

export function CertificateStatus({ certificate: { id, day, revoked } }: Props) {
  const date = new Date(day).toLocaleDateString('en-US', { dateStyle: 'medium', timeZone: 'UTC' });

  return (
    <p>
      <strong>{revoked ? 'Revoked' : 'Valid'}.</strong> Earned on {date}.{' '}
      <Link to={`/certificate/${id}`}>See its public page</Link>
    </p>
  );
}
