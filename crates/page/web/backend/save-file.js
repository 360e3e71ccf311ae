// Hands the browser a file that the page has made.

/** How long the browser has to begin reading it. */
const DOWNLOAD_MILLISECONDS = 60_000;

/**
 * @param {string} name
 * @param {Blob} contents
 */
export function saveFile(name, contents) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(contents);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MILLISECONDS);
}
