import type { Course } from "../../lesson.ts";
import { EOPGI } from "./eopgi.ts";
import { JANGGI } from "./janggi.ts";

export const COURSE: Course = { lessons: [...JANGGI, ...EOPGI] };
