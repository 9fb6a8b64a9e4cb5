/** Outlines on a grid of 24. */
const PATHS = {
  play: "M8.5 3.5h7l5 5v7l-5 5h-7l-5-5v-7zM10.2 8.8v6.4l5.2-3.2z",
  analysis:
    "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.3 15.3l5.2 5.2M7.5 12l2-3 2 2.5 2-2.5",
  games: "M5 3.5h14v17H5zM8.5 8h7M8.5 12h7M8.5 16h4",
  book: "M12 6.5C10 5 7 4.5 3.5 5v13c3.5-.5 6.5 0 8.5 1.5 2-1.5 5-2 8.5-1.5V5c-3.5-.5-6.5 0-8.5 1.5v13",
  learn: "M2.5 9.5 12 5l9.5 4.5L12 14zM6.5 11.8v4.7c3 2.7 8 2.7 11 0v-4.7M21.5 9.5V15",
  chart: "M4 4v16h16M7.5 14.5l3.5-5 3.5 3.5L19.5 6",
  settings:
    "M4 7h9M18 7h2M4 17h2M11 17h9M15.5 4.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5zM8.5 14.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z",
  undo: "M8.5 4.5 4 9l4.5 4.5M4 9h10.5a5.25 5.25 0 0 1 0 10.5H10",
  hint: "M9.5 17.5c0-3-3.5-4-3.5-8a6 6 0 0 1 12 0c0 4-3.5 5-3.5 8zM10 20.8h4",
  pass: "M9 6v12M15 6v12",
  draw: "M5.5 9h13M5.5 15h13",
  flag: "M6 21V4M6 5c4-2 8 2 13 0v9c-5 2-9-2-13 0",
  flip: "M8 20V4M4.5 7.5 8 4l3.5 3.5M16 4v16M12.5 16.5 16 20l3.5-3.5",
  share: "M12 15V3.5M8 7.5l4-4 4 4M5 12v8h14v-8",
  download: "M12 3.5V15M8 11l4 4 4-4M5 16v4h14v-4",
  open: "M3.5 19V5h6l2 2.5h9V19z",
  edit: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  trash: "M4.5 7h15M9.5 7V4h5v3M6.5 7l1 13h9l1-13M10.3 11v5M13.7 11v5",
  copy: "M9 9h11v11H9zM15 5.5V4H4v11h1.5",
  plus: "M12 5v14M5 12h14",
  close: "M6 6l12 12M18 6 6 18",
  again: "M19.5 12a7.5 7.5 0 1 1-2.5-5.6l2.5 2.4M19.5 4v4.8h-4.8",
  sound: "M4 9.5v5h3.5L12 19V5L7.5 9.5zM15.5 9a4.2 4.2 0 0 1 0 6M18.2 6.3a8 8 0 0 1 0 11.4",
  muted: "M4 9.5v5h3.5L12 19V5L7.5 9.5zM16 9.5l5 5M21 9.5l-5 5",
  first: "M7 6v12M17 6l-6 6 6 6",
  previous: "M15 6l-6 6 6 6",
  next: "M9 6l6 6-6 6",
  last: "M17 6v12M7 6l6 6-6 6",
  up: "M12 20V5M6 11l6-6 6 6",
  down: "M7 10l5 5 5-5",
  redo: "M15.5 4.5 20 9l-4.5 4.5M20 9H9.5a5.25 5.25 0 0 0 0 10.5H14",
  comment: "M4 5h16v11h-9l-4 4v-4H4z",
  check: "M5 12.5l4.5 4.5L19 7.5",
  warning: "M12 4l9 16H3zM12 10v4.5M12 17.2v.1",
  move: "M12 3v18M3 12h18M9.5 5.5 12 3l2.5 2.5M9.5 18.5 12 21l2.5-2.5M5.5 9.5 3 12l2.5 2.5M18.5 9.5 21 12l-2.5 2.5",
  arrow: "M5 19 19 5M10 5h9v9",
  print: "M7 8V4h10v4M7 17H4V8h16v9h-3M7 13h10v7H7z",
  image: "M4 5h16v14H4zM4 16l5-5 5 5 2-2 4 4M15.5 9v.1",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

/** A Janggi piece that bears 한, drawn in strokes so that it needs no font. */
export function Logo() {
  return (
    <svg class="logo" viewBox="0 0 48 48" aria-hidden="true">
      <path d="M15.5 3.5h17l12 12v17l-12 12h-17l-12-12v-17z" />
      <path d="M17.5 12h4M13.5 16h12M19.5 19.5a3.8 3.8 0 1 0 0 7.6 3.8 3.8 0 0 0 0-7.6zM31 12v18M31 21h4.5M17.5 31.5V36H32" />
    </svg>
  );
}
