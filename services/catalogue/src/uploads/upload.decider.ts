import type { FileUploaded } from '@academy/contracts';
import type { Decider } from '@academy/event-sourcing';

/** An upload has no rules: its one event only records who sent what. */
const uploadDecider: Decider<null, FileUploaded['data'], FileUploaded> = {
  initial: null,
  decide: (data) => [{ type: 'academy.catalogue.file-uploaded.v1', data }],
  evolve: () => null,
};

export function uploadStream(uploadId: string) {
  return { name: `upload-${uploadId}`, decider: uploadDecider, owner: uploadId };
}
