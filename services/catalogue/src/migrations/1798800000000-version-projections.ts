import { createProjectionVersions } from '@academy/event-sourcing';

export const versionProjections = createProjectionVersions(['modules', 'resources']);
