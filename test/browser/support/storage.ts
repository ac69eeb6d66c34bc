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
