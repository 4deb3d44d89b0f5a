export { backlog } from './backlog';
export { backUp } from './backup/back-up';
export { restoreBackup } from './backup/restore-backup';
export { withIdleService } from './idle-service';
export { SERVICES } from './services';
export { startAcademy, type Academy } from './start-academy';
