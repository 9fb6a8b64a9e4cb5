import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { folderWith, root, succeed, tool } from "../support/project.js";

const APP = `import "hansu/board";
export const good = <hansu-board variant="janggi" level={3} onmove={(event) => event.detail.move.id} />;
// @ts-expect-error
export const bad = <hansu-board variant="chess" />;
document.querySelector("hansu-board")?.addEventListener("gameover", (event) => event.detail.outcome);
`;

test("the tag is typed in JSX", async () => {
  const folder = folderWith({ "app.tsx": APP, "node_modules/.keep": "" });
  symlinkSync(root, join(folder, "node_modules/hansu"));
  symlinkSync(join(root, "node_modules/preact"), join(folder, "node_modules/preact"));
  const flags = "--noEmit --strict --module preserve --jsx react-jsx --jsxImportSource preact";
  await succeed(folder, tool("tsc"), ...flags.split(" "), "app.tsx");
});
