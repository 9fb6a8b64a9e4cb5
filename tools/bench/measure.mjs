// Takes one measurement and prints it. Each has a process to itself, so that none of them warms
// up, slows down or fills the memory of another.
import { main } from "../build/system.mjs";
import * as ours from "./ours.mjs";
import * as peers from "./peers.mjs";

await main(async () => {
  const [name, ...args] = JSON.parse(process.argv[2] ?? "[]");
  console.log(await Reflect.get({ ...ours, ...peers }, name)(...args));
});
