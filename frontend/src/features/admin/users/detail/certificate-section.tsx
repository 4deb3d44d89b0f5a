import type { Certificate } from '@academy/api-types';
import { useQuery } from '@tanstack/react-query';
import { Button } from 'antd';
import { useState } from 'react';
import { useCourseTitles } from '../../courses/use-course-titles';
import { CertificateStatus } from '../../learners/certificate-status';
import { ActionButton } from '../../ui/action-button';
import { Permitted } from '../../ui/permitted';
import { QueryResult } from '../../ui/query-result';
import { Actions, EmptyText, Section } from '../../ui/section';
import { certificatesQuery, reinstateCertificate, revokeCertificate } from '../queries';
import { CorrectionDialog } from './correction-dialog';

const REVOKE = {
  title: 'Revoke this certificate?',
  content: 'Its public page and its Open Badge will say so. You can reinstate it later.',
  okText: 'Revoke',
};

export function CertificateSection({ userId }: { userId: string }) {
  const load = useQuery(certificatesQuery(userId));
  const { hasSeveral } = useCourseTitles();

  return (
    <Section title={hasSeveral ? 'Certificates' : 'Certificate'}>
      <QueryResult load={load} what="their certificate" heading="h3">
        {(certificates) => (
          <div className="grid grid-cols-1 gap-5">
            {certificates.length === 0 && (
              <EmptyText>None yet. It is issued when they finish every module.</EmptyText>
            )}
            {certificates.map((certificate) => (
              <IssuedCertificate key={certificate.id} certificate={certificate} />
            ))}
          </div>
        )}
      </QueryResult>
    </Section>
  );
}

function IssuedCertificate({ certificate }: { certificate: Certificate }) {
  const { id, name, courseName, revoked } = certificate;
  const [isCorrecting, setCorrecting] = useState(false);

  return (
    <div>
      <CertificateStatus certificate={certificate} />
      <p className="mt-2 wrap-anywhere">
        Issued to <bdi>{name}</bdi>, for <bdi>{courseName}</bdi>.
      </p>
      <Permitted to="certificates:write">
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
      </Permitted>
      {isCorrecting && (
        <CorrectionDialog
          certificate={certificate}
          onClosed={() => {
            setCorrecting(false);
          }}
        />
      )}
    </div>
  );
}
