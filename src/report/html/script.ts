// These functions run in the reader's browser. They are copied into the page as text, so they may use nothing but each
// other and the browser's own globals.

/** A cell's `data-rank` is its place in its column's order. Empty cells have none, and stay last. */
function sortBy(table: HTMLTableElement, header: HTMLTableCellElement): void {
  const sign = header.ariaSort === "ascending" ? -1 : 1;
  for (const other of table.querySelectorAll("th")) other.ariaSort = null;
  header.ariaSort = sign > 0 ? "ascending" : "descending";
  const [body] = table.tBodies;
  const ranked = [...body.rows].map((row) => {
    const { rank } = row.cells[header.cellIndex].dataset;
    return { row, rank: rank === undefined ? Number.MAX_VALUE : sign * Number(rank) };
  });
  body.replaceChildren();
  for (const { row } of ranked.sort((a, b) => a.rank - b.rank)) body.append(row);
}

function filterBy(table: HTMLTableElement, search: string): void {
  const words = search.toLowerCase().split(" ");
  for (const row of table.tBodies[0].rows) {
    const cells = [...row.cells].slice(1).map((cell) => cell.textContent?.toLowerCase() ?? "");
    row.hidden = !words.every((word) => cells.some((text) => text.includes(word)));
  }
}

function enlarge(dialog: HTMLDialogElement, picture: Element): void {
  dialog.replaceChildren(picture.cloneNode(true));
  dialog.showModal();
}

function start(): void {
  const table = document.querySelector<HTMLTableElement>("#charts");
  const search = document.querySelector<HTMLInputElement>("#search");
  const dialog = document.querySelector("dialog");
  if (!table || !search || !dialog) return;
  search.addEventListener("input", () => filterBy(table, search.value));
  dialog.addEventListener("click", () => dialog.close());
  table.addEventListener("click", ({ target }) => {
    const button = (target as Element).closest("button");
    const header = button?.closest("th");
    if (header) sortBy(table, header);
    else if (button?.firstElementChild) enlarge(dialog, button.firstElementChild);
  });
}

export const SCRIPT = `${[sortBy, filterBy, enlarge].join("\n")}\n(${start})();`;
