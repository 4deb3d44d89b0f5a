import { saveFile } from './save-file';

export function saveJson(fileName: string, value: unknown) {
  saveFile(fileName, JSON.stringify(value, null, 2), 'application/json');
}
