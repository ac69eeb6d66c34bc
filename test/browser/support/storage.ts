/** Runs in the page: takes all the room that the browser's real quota leaves. */
export function fillStorage() {
  let filler = "";
  for (let length = 2 ** 23; length >= 1; length /= 2) {
    try {
      localStorage.filler = filler + "x".repeat(length);
      filler += "x".repeat(length);
    } catch {}
  }
}

/** Runs in the page: `downloaded` promises the text of the next file saved. Only Chromium's driver reports one. */
export function catchDownload() {
  window.downloaded = new Promise((resolve) => {
    const { createObjectURL } = URL;
    const files = new Map();
    URL.createObjectURL = (file) => {
      const url = createObjectURL(file);
      files.set(url, file);
      return url;
    };
    HTMLAnchorElement.prototype.click = function () {
      resolve(files.get(this.href).text());
    };
  });
}
