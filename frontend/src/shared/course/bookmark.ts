export const bookmarkPath = (moduleId: string) =>
  `/api/modules/${encodeURIComponent(moduleId)}/bookmark`;
