/** The first admin of every academy that a test starts. */
export const ADMIN = { email: 'admin@example.com', password: 'admin-password' };

/** Tests all come from one address, and faster than people do. */
export const TEST_SETTINGS = {
  PORT: '0',
  ADMIN_EMAIL: ADMIN.email,
  ADMIN_PASSWORD: ADMIN.password,
  RATE_LIMIT_FACTOR: '1000',
  // Each day that a test's clock skips would cost a backup.
  BACKUPS_KEPT: '0',
  // Otherwise each academy would download a model of its own.
  EMBEDDING_MODEL: 'off',
};
