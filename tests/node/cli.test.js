// The frame of the `hansu` command. Each command has a test file of its own.
import assert from "node:assert/strict";
import { test } from "node:test";
import { hansu } from "../support/cli.js";

test("it gives its version", () => {
  assert.match(hansu(["--version"]).stdout, /^\d+\.\d+\.\d+\n$/);
});

test("an unknown command is named in the user's language, above the help", () => {
  const { status, stdout, stderr } = hansu(["toString"], { locale: "ko_KR.UTF-8" });
  assert.deepEqual([status, stdout], [2, ""]);
  assert.match(stderr, /^hansu: "toString" 명령은 없습니다\.\n\n사용법:/);
});
