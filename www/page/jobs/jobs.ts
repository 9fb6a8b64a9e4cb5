/** Work on many games. It uses no DOM and no texts, so that it can run in a worker. */

import { indexParts } from "../explorer/indexer.ts";
import { storeFile } from "./store-file.ts";
import { writeCollection } from "./write-collection.ts";

export const JOBS = { indexParts, storeFile, writeCollection };

export type JobName = keyof typeof JOBS;
export type Input<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type Output<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>;
