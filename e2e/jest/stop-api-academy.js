export default async function stopApiAcademy() {
  await globalThis.apiAcademy?.stop();
}
