import { writeCatalogueIndex } from "./catalogues.mjs";
import { runTool } from "./system.mjs";

const VITE_BUILD = ["build", "--config", "tools/build/vite.config.mjs", "--configLoader", "native"];

/** Writes dist/site and dist/hansu.html, from the library in dist/. */
export function buildSite() {
  writeCatalogueIndex();
  for (const mode of ["site", "single-file"]) runTool("vite", [...VITE_BUILD, "--mode", mode]);
}
