// The part of the public API that needs Node: `import ... from "skerry/node"`.

export type { Language } from "../messages/languages.js";
export type { View } from "../model/view.js";
export type { Book, BookChapter, BookCover, BookFonts } from "../render/book/file.js";
export type { Paper } from "../render/choices.js";
export type { ReportFormat } from "../report/write.js";
export { buildRecipeAsync, generatePackAsync } from "./generate.js";
export { type Input, type ReadFilesOptions, readFiles } from "./inputs.js";
export { loadShippedLibrary } from "./library.js";
export { type CatalogueChoice, loadMessages } from "./messages.js";
export type { PoolOptions, ProgressOptions } from "./pool-options.js";
export {
  type PdfOptions,
  type PdfRendering,
  type PngOptions,
  type Rendering,
  type RenderOptions,
  renderPdf,
  renderPng,
} from "./render.js";
export { createReport, type ReportOptions } from "./report.js";
export type { FilesVerdict, Summary } from "./results.js";
export type { ChartSource } from "./sources.js";
export { verifyFiles, verifyPackAsync } from "./verify.js";
