import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { FluentBundle, FluentResource } from "@fluent/bundle";
import { build } from "esbuild";
import { LOCALES } from "../../tools/build/locales.mjs";
import { root } from "../../tools/build/system.mjs";

/** Imports modules of www/ that need no DOM, as one, on top of the built library. */
export async function importPage(...files) {
  const library = { path: pathToFileURL(join(root, "dist/index.js")).href, external: true };
  const { outputFiles } = await build({
    stdin: {
      contents: files.map((file) => `export * from "./${file}";`).join(""),
      resolveDir: join(root, "www"),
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

export const { FAMILIES } = await importPage("games/index.ts");

const courses = await Promise.all(Object.values(FAMILIES).map((family) => family.loadLessons()));
export const LESSONS = courses.flatMap(({ COURSE }) => COURSE.lessons);

export function lessonsOf(variant) {
  return LESSONS.filter(({ variants }) => variants.includes(variant));
}

/** Returns a function that gives a message's text, or with `id.name` an attribute's. */
export function textsIn(tag) {
  const bundle = new FluentBundle(tag);
  for (const file of readdirSync(join(LOCALES, tag))) {
    bundle.addResource(new FluentResource(readFileSync(join(LOCALES, tag, file), "utf8")));
  }
  return (id) => {
    const [name, attribute] = id.split(".");
    const { value, attributes } = bundle.getMessage(name);
    return bundle.formatPattern(attribute ? attributes[attribute] : value);
  };
}
