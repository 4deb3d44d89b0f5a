import { createProjectionVersions } from '@academy/event-sourcing';

export const versionProjections = createProjectionVersions(['erased', 'exchanges', 'sources']);
