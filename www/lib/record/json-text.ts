/** Places in JSON text, which `JSON.parse` does not give. */

export interface Member {
  readonly key: string;
  readonly start: number;
  end: number;
}

/** The values directly inside the object or array at `at`. Damage spoils only the value it is in. */
export function membersAt(text: string, at: number): Member[] {
  const members: Member[] = [];
  const isArray = text[at] === "[";
  let member: Member | undefined;
  let key = isArray ? "" : undefined;
  let depth = 0;
  for (let index = at + 1; index < text.length; index++) {
    const [letter, start] = [text[index] as string, index];
    if (letter <= " " || letter === "\u00a0" || letter === ":") continue;
    if (depth === 0 && ",]}".includes(letter)) {
      if (member) member.end = index;
      if (letter !== ",") break;
      [member, key] = [undefined, isArray ? "" : undefined];
      continue;
    }
    if (letter === '"') {
      while (++index < text.length && text[index] !== '"' && text[index] !== "\n") {
        if (text[index] === "\\") index++;
      }
    } else if (letter === "{" || letter === "[") depth++;
    else if (letter === "}" || letter === "]") depth--;
    if (key === undefined) key = text.slice(start + 1, index);
    else if (!member) {
      member = { key: isArray ? `${members.length}` : key, start, end: text.length };
      members.push(member);
    }
  }
  return members;
}

/** Where the value at `path` starts, or the nearest one around it. */
export function offsetOf(text: string, at: number, path: readonly (string | number)[]): number {
  let offset = at;
  for (const key of path) {
    const member = membersAt(text, offset).find((member) => member.key === `${key}`);
    if (!member) break;
    offset = member.start;
  }
  return offset;
}

/** Gives the line and column of offsets, which must come in rising order. */
export function placesIn(text: string): (offset: number) => { line: number; column: number } {
  let [index, line, column] = [0, 1, 1];
  return (offset) => {
    for (; index < offset; index++) {
      if (text[index] === "\n") [line, column] = [line + 1, 1];
      else if (text.charCodeAt(index) >> 10 !== 0x37) column++;
    }
    return { line, column };
  };
}
