// How Vite builds www/page: as a site, and as one file.
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { defineConfig, mergeConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { viteSingleFile } from "vite-plugin-singlefile";
import { languageTags, textIn } from "./locales.mjs";
import { notices } from "./notices.mjs";
import { filesIn, root } from "./system.mjs";

/** @typedef {import("vite").UserConfig} Config */
/** @typedef {import("vite").Plugin} Plugin */

const PAGE = join(root, "www/page");
const EXAMPLES = join(root, "www/examples");
const LARGE_TABLE_BYTES = 1_000_000;

export default defineConfig(({ mode }) =>
  mergeConfig(sharedConfig(), mode === "single-file" ? singleFileConfig() : siteConfig()),
);

/** @returns {Config} */
function siteConfig() {
  return {
    define: { SINGLE_FILE: "false" },
    plugins: [
      workerUrls(true),
      stableLibrary(),
      examplesAndNotices(),
      homeScreenIcon(),
      offlineApp(),
    ],
    build: {
      outDir: join(root, "dist/site"),
      emptyOutDir: true,
      assetsInlineLimit: 0,
      rolldownOptions: {
        input: { main: join(PAGE, "index.html"), embed: join(PAGE, "embed.html") },
        output: {
          entryFileNames: "chunks/[name]-[hash].js",
          chunkFileNames: "chunks/[name]-[hash].js",
          // Hosts compress .txt files, but do not know .ftl.
          assetFileNames: ({ names }) =>
            `chunks/[name]-[hash]${names[0]?.endsWith(".ftl") ? ".txt" : "[extname]"}`,
        },
      },
    },
  };
}

/** @returns {Config} */
function singleFileConfig() {
  return {
    define: { SINGLE_FILE: "true" },
    plugins: [
      workerUrls(false),
      withoutLargeTables(),
      noticesInComment(),
      viteSingleFile({ outputFileName: "hansu.html" }),
    ],
    build: { outDir: join(root, "dist"), emptyOutDir: false, copyPublicDir: false },
  };
}

/** @returns {Config} */
function sharedConfig() {
  return {
    root: PAGE,
    base: "./",
    logLevel: "warn",
    resolve: {
      alias: [
        { find: /^hansu$/, replacement: join(root, "dist/index.js") },
        { find: /^hansu\/board$/, replacement: join(root, "dist/board.js") },
        { find: /^hansu\/svg$/, replacement: join(root, "dist/svg.js") },
        { find: "@fluent/bundle", replacement: join(root, "dist/chunks/fluent.js") },
      ],
    },
    plugins: [oneLibrary(), plainImports(), textsWithoutScript()],
    build: {
      target: "es2022",
      modulePreload: { polyfill: false },
      reportCompressedSize: false,
      // The package's tests limit the library's chunks, and the page's what a first visit loads.
      chunkSizeWarningLimit: Number.POSITIVE_INFINITY,
      // Dialogs are imported on demand by one screen, and outright by another.
      rolldownOptions: { checks: { ineffectiveDynamicImport: false, pluginTimings: false } },
    },
  };
}

/**
 * Refuses the sources of the library and the element, which would be a second copy of each.
 * @returns {Plugin}
 */
function oneLibrary() {
  return {
    name: "one-library",
    buildEnd() {
      const folders = ["www/lib/", "www/board/", "www/svg/"].map((folder) => join(root, folder));
      for (const id of this.getModuleIds()) {
        if (!folders.some((folder) => id.startsWith(folder))) continue;
        const importers = this.getModuleInfo(id)?.importers;
        this.error(`${importers} must import "hansu", "hansu/board" or "hansu/svg", and not ${id}`);
      }
    },
  };
}

/**
 * Vite wraps each `import()` in a helper that needs a window, and reports failures to it. Our copy
 * of the library also runs in workers, and in other people's windows.
 * @returns {Plugin}
 */
function plainImports() {
  const helper = "\0plain-import";
  return {
    name: "plain-imports",
    enforce: "pre",
    resolveId: { filter: { id: /vite\/preload-helper/ }, handler: () => helper },
    load: {
      filter: { id: new RegExp(`^${helper}$`) },
      handler: () => "export const __vitePreload = (load) => load();",
    },
  };
}

/**
 * Gives `import url from "./worker.ts?worker-url"`. The worker is a chunk of the page's own build
 * and shares its library, where Vite's workers would each get a copy with every network and table.
 * @param {boolean} hasChunks Without, the address is empty.
 * @returns {Plugin}
 */
function workerUrls(hasChunks) {
  const query = /\?worker-url$/;
  return {
    name: "worker-urls",
    enforce: "pre",
    load: {
      filter: { id: query },
      handler(id) {
        if (!hasChunks) return 'export default "";';
        const chunk = this.emitFile({ type: "chunk", id: id.replace(query, "") });
        return `export default import.meta.ROLLUP_FILE_URL_${chunk};`;
      },
    },
  };
}

/**
 * Adds index.js, board.js and svg.js, which other sites load. They share their chunks with the pages.
 * @returns {Plugin}
 */
function stableLibrary() {
  return {
    name: "stable-library",
    buildStart() {
      for (const name of ["index", "board", "svg"]) {
        const id = join(PAGE, `exports/${name}.ts`);
        this.emitFile({ type: "chunk", id, fileName: `${name}.js`, preserveSignature: "strict" });
      }
    },
  };
}

/**
 * The examples show their own source, so they are copied as they are.
 * @returns {Plugin}
 */
function examplesAndNotices() {
  return {
    name: "examples-and-notices",
    generateBundle() {
      this.emitFile({ type: "asset", fileName: "NOTICES.txt", source: notices() });
      for (const file of filesIn(EXAMPLES)) {
        const source = readFileSync(join(EXAMPLES, file));
        this.emitFile({ type: "asset", fileName: `examples/${file}`, source });
      }
    },
  };
}

/**
 * The single file does without the largest tables of endgame results. The library takes an empty
 * chunk for a file that is not there.
 * @returns {Plugin}
 */
function withoutLargeTables() {
  return {
    name: "without-large-tables",
    load: {
      filter: { id: /-results-endgame-[^/\\]+\.js$/ },
      handler: (id) => (statSync(id).size > LARGE_TABLE_BYTES ? 'export default "";' : undefined),
    },
  };
}

/** @returns {Plugin} */
function noticesInComment() {
  return {
    name: "notices-in-comment",
    transformIndexHtml: { order: "post", handler: (html) => `${html}<!--\n${notices()}-->\n` },
  };
}

/**
 * What search engines and browsers with no JavaScript read. The reader's language is not known then.
 * @returns {Plugin}
 */
function textsWithoutScript() {
  const content = inEveryLanguage("site-description")
    .map(({ text }) => text)
    .join(" ");
  const children = inEveryLanguage("site-needs-script").map(({ tag, text }) => {
    return { tag: "p", attrs: { lang: tag }, children: text };
  });
  return {
    name: "texts-without-script",
    transformIndexHtml: (_, { path }) =>
      path === "/index.html"
        ? [
            { tag: "meta", attrs: { name: "description", content }, injectTo: "head" },
            { tag: "noscript", children, injectTo: "body-prepend" },
          ]
        : [],
  };
}

/**
 * A message of site.ftl in each language that has it, English first.
 * @param {string} id
 */
function inEveryLanguage(id) {
  return languageTags().flatMap((tag) => {
    const text = textIn(tag, "site.ftl", id);
    return text ? [{ tag, text }] : [];
  });
}

/** @returns {Plugin} */
function homeScreenIcon() {
  const attrs = { rel: "apple-touch-icon", href: "icon-192.png" };
  return {
    name: "home-screen-icon",
    transformIndexHtml: () => [{ tag: "link", attrs, injectTo: "head" }],
  };
}

/** Writes the manifest, and sw.js with the list of every file of the site. */
function offlineApp() {
  return VitePWA({
    strategies: "injectManifest",
    srcDir: "../offline/worker",
    filename: "sw.ts",
    injectRegister: false,
    integration: {
      configureCustomSWViteBuild(config) {
        config.logLevel = "warn";
      },
    },
    includeManifestIcons: false,
    manifestFilename: "app.webmanifest",
    manifest: {
      name: [...new Set(inEveryLanguage("site-name").map(({ text }) => text))].join(" "),
      short_name: "Hansu",
      description: textIn("en", "site.ftl", "site-app-description"),
      display: "standalone",
      background_color: "#f4f1ea",
      theme_color: "#f4f1ea",
      categories: ["games"],
      icons: [
        { src: "icon.svg", sizes: "any", type: "image/svg+xml" },
        { src: "icon-192.png", sizes: "192x192", type: "image/png" },
        { src: "icon-512.png", sizes: "512x512", type: "image/png", purpose: "any maskable" },
      ],
    },
    injectManifest: {
      rollupFormat: "iife",
      globPatterns: ["**/*"],
      // The plugin lists the manifest itself.
      globIgnores: ["app.webmanifest"],
      // These have a hash in their names.
      dontCacheBustURLsMatching: /^chunks\//,
      maximumFileSizeToCacheInBytes: Number.MAX_SAFE_INTEGER,
    },
  });
}
