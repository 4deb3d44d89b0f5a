/** Hands the browser a file to save. A plain link would save an error's body under the same name. */
export function saveFile(fileName: string, text: string, type: string) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
  // Safari reads the file some time after the click.
  setTimeout(() => {
    URL.revokeObjectURL(href);
  }, 60_000);
}
