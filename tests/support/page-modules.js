import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { root } from "../../tools/build/system.mjs";

/** Imports modules of www/page that need no DOM, as one, on top of the built library. */
export async function importPage(...files) {
  const library = { path: pathToFileURL(join(root, "dist/index.js")).href, external: true };
  const { outputFiles } = await build({
    stdin: {
      contents: files.map((file) => `export * from "./${file}";`).join(""),
      resolveDir: join(root, "www/page"),
    },
    bundle: true,
    format: "esm",
    write: false,
    plugins: [
      {
        name: "library",
        setup: (plugin) => plugin.onResolve({ filter: /^hansu$/ }, () => library),
      },
    ],
  });
  const source = `${outputFiles[0].text}\n//# sourceURL=page-modules.js`;
  return import(`data:text/javascript;base64,${Buffer.from(source).toString("base64")}`);
}
