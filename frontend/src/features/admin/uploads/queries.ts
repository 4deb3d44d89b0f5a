import type { Upload } from '@academy/api-types';
import { apiUrl } from '../../../shared/api/api-url';
import { ApiError, ConnectionError } from '../../../shared/api/errors';
import { newIdempotencyKey } from '../../../shared/api/idempotency';
import type { Answer, Query } from '../../../shared/api/operations';

export type UploadPurpose = Query<'post', '/api/admin/uploads'>['purpose'];

const MAX_NAME_LENGTH = 200;

/** With `XMLHttpRequest`, since `fetch` does not tell how much has been sent. Null if it is aborted. */
export function uploadFile(request: XMLHttpRequest, file: File, purpose: UploadPurpose) {
  return new Promise<Answer<'post', '/api/admin/uploads'> | null>((resolve, reject) => {
    request.onload = () => {
      if (request.status !== 201) {
        reject(new ApiError(request.status, request.responseText));
        return;
      }
      const answer: unknown = JSON.parse(request.responseText);
      if (isUpload(answer)) resolve(answer);
      else reject(new Error('The answer is not an upload'));
    };
    request.onerror = () => {
      reject(new ConnectionError('The upload got no answer'));
    };
    request.onabort = () => {
      resolve(null);
    };
    const query = { purpose, name: file.name.slice(-MAX_NAME_LENGTH) };
    request.open('POST', apiUrl.post('/api/admin/uploads', { query }));
    request.setRequestHeader('Content-Type', 'application/octet-stream');
    // A file's id is the hash of its bytes, so choosing it again needs no kept key.
    request.setRequestHeader('Idempotency-Key', newIdempotencyKey());
    request.send(file);
  });
}

function isUpload(answer: unknown): answer is Upload {
  return typeof answer === 'object' && answer !== null && 'url' in answer;
}
