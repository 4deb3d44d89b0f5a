import type { Certificate } from '@academy/api-types';
import { useQuery } from '@tanstack/react-query';
import { Button } from 'antd';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import { ActionButton } from '../../ui/action-button';
import { QueryResult } from '../../ui/query-result';
import { Actions, EmptyText, Section } from '../../ui/section';
import { certificateQuery, reinstateCertificate, revokeCertificate } from '../queries';
import { CorrectionDialog } from './correction-dialog';

const REVOKE = {
  title: 'Revoke this certificate?',
  content: 'Its public page and its Open Badge will say so. You can reinstate it later.',
  okText: 'Revoke',
};

export function CertificateSection({ userId }: { userId: string }) {
  const load = useQuery(certificateQuery(userId));

  return (
    <Section title="Certificate">
      <QueryResult load={load} what="their certificate" heading="h3">
        {(certificate) =>
          certificate ? (
            <IssuedCertificate {...certificate} />
          ) : (
            <EmptyText>None yet. It is issued when they finish every module.</EmptyText>
          )
        }
      </QueryResult>
    </Section>
  );
}

function IssuedCertificate(certificate: Certificate) {
  const { id, name, courseName, day, revoked } = certificate;
  const [isCorrecting, setCorrecting] = useState(false);
  const date = new Date(day).toLocaleDateString('en-US', { dateStyle: 'medium', timeZone: 'UTC' });

  return (
    <>
      <p>
        <strong>{revoked ? 'Revoked' : 'Valid'}.</strong> Earned on {date}.{' '}
        <Link to={`/certificate/${id}`}>See its public page</Link>
      </p>
      <p className="mt-2 wrap-anywhere">
        Issued to <bdi>{name}</bdi>, for <bdi>{courseName}</bdi>.
      </p>
      <Actions>
        <Button
          onClick={() => {
            setCorrecting(true);
          }}
        >
          Correct
        </Button>
        {revoked ? (
          <ActionButton
            action={() => reinstateCertificate(id)}
            successMessage="Certificate reinstated"
          >
            Reinstate
          </ActionButton>
        ) : (
          <ActionButton
            danger
            action={() => revokeCertificate(id)}
            confirmation={REVOKE}
            successMessage="Certificate revoked"
          >
            Revoke
          </ActionButton>
        )}
      </Actions>
      {isCorrecting && (
        <CorrectionDialog
          certificate={certificate}
          onClosed={() => {
            setCorrecting(false);
          }}
        />
      )}
    </>
  );
}
