import type { Certificate } from '@academy/contracts';
import { Button } from 'antd';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import { api } from '../../../../shared/api/client';
import { adminPath, useRead, useWrite } from '../../api/use-admin-mutation';
import { Read } from '../../ui/query-result';
import { Actions, Nothing, Section } from '../../ui/section';
import { useConfirm } from '../../ui/use-confirm';
import { CorrectionDialog } from './correction-dialog';

const REVOKE = {
  title: 'Revoke this certificate?',
  content: 'Its public page and its Open Badge will say so. You can reinstate it later.',
  okText: 'Revoke',
};

export function CertificateSection({ userId }: { userId: string }) {
  const load = useRead<Certificate | null>(`users/${userId}/certificate`);

  return (
    <Section title="Certificate">
      <Read load={load} what="their certificate" heading="h3">
        {(certificate) =>
          certificate ? (
            <Issued {...certificate} />
          ) : (
            <Nothing>None yet. It is issued when they finish every module.</Nothing>
          )
        }
      </Read>
    </Section>
  );
}

function Issued(certificate: Certificate) {
  const { id, name, courseName, day, revoked } = certificate;
  const [isCorrecting, setCorrecting] = useState(false);
  const path = adminPath(`certificates/${id}/revocation`);
  const confirm = useConfirm();
  const revoke = useWrite(() => api.put(path), { done: 'Certificate revoked' });
  const reinstate = useWrite(() => api.delete(path), { done: 'Certificate reinstated' });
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
          <Button
            loading={reinstate.isPending}
            onClick={() => {
              reinstate.mutate();
            }}
          >
            Reinstate
          </Button>
        ) : (
          <Button
            danger
            onClick={() => {
              confirm(REVOKE, revoke.mutateAsync);
            }}
          >
            Revoke
          </Button>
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
