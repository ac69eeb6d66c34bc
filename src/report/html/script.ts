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

/** `20`, `>=20`, `<5` or `10-20`. What is only half typed filters nothing out. */
function isWithin(value: number, condition: string): boolean {
  const parts = /^(<=|>=|[<>=])?(-?\d*\.?\d+)(?:(?:-|–|\.\.)(-?\d*\.?\d+))?$/.exec(condition.replace(/[\s%]/g, ""));
  if (!parts) return true;
  const [, operator = "=", bound, top] = parts;
  if (top !== undefined) return value >= Number(bound) && value <= Number(top);
  return operator.includes(value < Number(bound) ? "<" : value > Number(bound) ? ">" : "=") && Number.isFinite(value);
}

function hasWords(text: string, search: string): boolean {
  const lower = text.toLowerCase();
  return search
    .toLowerCase()
    .split(" ")
    .every((word) => lower.includes(word));
}

function passes(cell: HTMLTableCellElement, { dataset, value }: HTMLInputElement): boolean {
  if (dataset.kind === "rank") return cell.dataset.rank === value;
  const text = cell.textContent ?? "";
  return dataset.kind === "number" ? isWithin(Number.parseFloat(text), value) : hasWords(text, value);
}

/** Hides the rows that fail the search or some column's filter, and says how many are left. */
function filter(table: HTMLTableElement, search: string): string {
  const controls = [...table.querySelectorAll<HTMLInputElement>("#filters [data-kind]")];
  const rows = [...table.tBodies[0].rows];
  for (const row of rows) {
    const cells = [...row.cells].slice(1);
    row.hidden =
      !hasWords(cells.map((cell) => cell.textContent).join(" "), search) ||
      controls.some((control, place) => control.value !== "" && !passes(cells[place], control));
  }
  const shown = rows.filter((row) => !row.hidden).length;
  return `${shown < rows.length ? `${shown} of ` : ""}${rows.length} chart${rows.length === 1 ? "" : "s"}`;
}

function enlarge(dialog: HTMLDialogElement, button: HTMLElement): void {
  const [name, facts, large] = dialog.children;
  name.textContent = button.dataset.name ?? "";
  facts.textContent = button.dataset.facts ?? "";
  large.replaceChildren(button.children[0].cloneNode(true));
  dialog.showModal();
}

function start(): void {
  const table = document.querySelector<HTMLTableElement>("#charts");
  const search = document.querySelector<HTMLInputElement>("#search");
  const count = document.querySelector("output");
  const dialog = document.querySelector("dialog");
  if (!table || !search || !count || !dialog) return;
  const apply = (): void => count.replaceChildren(filter(table, search.value));
  document.addEventListener("input", apply);
  // After Back or a reload, the browser fills the fields in again with no event, some as late as just after this one.
  addEventListener("pageshow", () => setTimeout(apply));
  dialog.addEventListener("click", () => dialog.close());
  table.addEventListener("click", ({ target }) => {
    const button = (target as Element).closest("button");
    const header = button?.closest("th");
    if (header) sortBy(table, header);
    else if (button) enlarge(dialog, button);
  });
}

export const SCRIPT = `${[sortBy, isWithin, hasWords, passes, filter, enlarge].join("\n")}\n(${start})();`;
