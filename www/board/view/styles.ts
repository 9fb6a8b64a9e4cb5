const DARK = `--ink: #ece7df; --paper: #2b2825; --rule: #57514a; --accent: #8cbcf5; --on-accent: #10243b;
  .dark { color: #000; }`;

/** Set as a constructed sheet, which a strict Content-Security-Policy allows. */
const STYLES = `
:host { display: grid; grid-template: minmax(0, 1fr) / minmax(0, 1fr); width: 100%; min-width: 0; min-height: 0; max-height: 100%; }
:host([hidden]), [hidden] { display: none !important; }
* { box-sizing: border-box; }
.root {
  --ink: #26211c; --paper: #fffdf8; --rule: #d5cdbf; --accent: #1560b3; --on-accent: #fff;
  --text: var(--hansu-text, var(--ink));
  --panel: var(--hansu-panel, var(--paper));
  --tint: var(--hansu-accent, var(--accent));
  position: relative; display: flex; flex-direction: column; gap: 8px; height: 100%; max-height: inherit;
  direction: ltr; text-align: left; text-transform: none; letter-spacing: normal; white-space: normal;
  font: 14px/1.4 var(--hansu-font, system-ui, sans-serif); color: var(--text); word-break: keep-all;
}
.root[data-theme="dark"] { ${DARK} }
@media (prefers-color-scheme: dark) { .root[data-theme="auto"] { ${DARK} } }
.board-area {
  flex: 1 1 auto; min-height: 0; width: 100%; aspect-ratio: var(--ratio, 1);
  container-type: size; contain-intrinsic-width: 400px; position: relative;
}
[part="board"] {
  position: absolute; inset: 0; margin: auto;
  width: min(100cqw, 100cqh * var(--ratio, 1)); height: min(100cqh, 100cqw / var(--ratio, 1));
  user-select: none; -webkit-user-select: none; -webkit-touch-callout: none;
  -webkit-tap-highlight-color: transparent;
}
[part="canvas"], [role="grid"] { position: absolute; inset: 0; width: 100%; height: 100%; }
[role="grid"] { outline: 0; touch-action: manipulation; }
[role="grid"].pen { touch-action: none; cursor: crosshair; }
[role="gridcell"] { position: absolute; width: var(--cell); aspect-ratio: 1; }
.points [role="gridcell"] { border-radius: 50%; }
[role="grid"]:focus:not(.pointer-focus) [part="cursor"] {
  outline: 3px solid #111; outline-offset: -1px; box-shadow: 0 0 0 4px #fff, inset 0 0 0 3px #fff;
}
.probes, .unseen {
  position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%);
}
.probes i { color: transparent; transition: color 1ms; forced-color-adjust: none; }
[part~="message"], [part="input"], [part="badge"] { position: absolute; }
[part~="message"], [part="choices"], [part="input"], [part="badge"] {
  width: max-content; max-width: 94%; border-radius: 12px;
  background: var(--panel); box-shadow: 0 2px 12px #0006; text-align: center;
}
[part~="message"] { max-width: min(88%, 26em); padding: 8px 14px; pointer-events: none; }
[part~="refusal"] { border: 2px solid #d33; }
[part~="result"] { font-weight: 600; }
[part~="message"] button { pointer-events: auto; margin: 6px auto 0; display: flex; }
[part="choices"] {
  flex: none; align-self: center; padding: 2px; display: flex; flex-wrap: wrap; gap: 3px; justify-content: center;
}
[part="choices"][popover] {
  inset: 0 auto auto 0; max-width: 262px; margin: 0; border: 0; overflow: visible; color: inherit;
}
[part="choices"] p { flex: 100%; margin: 4px 8px; width: 0; min-width: 15em; font-weight: 600; }
[part="choices"] button { min-height: 40px; }
[part="choices"] [aria-pressed] { gap: 0; padding: 0 6px 0 2px; font-size: 13px; }
[part="choices"] [aria-pressed="true"] {
  background: var(--panel); color: inherit; font-weight: 400; box-shadow: inset 0 0 0 2px var(--tint);
}
[part="choices"] svg { stroke: #fff; stroke-width: 1.5; }
[part~="message"]:not([hidden]) ~ [part="badge"] { visibility: hidden; }
[part="badge"], [part="input"] { left: 50%; top: 50%; translate: -50% -50%; }
[part="badge"] { padding: 1px 10px; font-size: 12px; pointer-events: none; box-shadow: 0 1px 3px #0004; }
[part="input"] {
  width: 11em; padding: 8px; border: 2px solid var(--tint); outline: 0; font: inherit; font-size: 16px;
  color: inherit;
}
[part="thinking"] {
  position: absolute; top: 0; left: 44%; width: 12%; height: 4px; border-radius: 2px;
  background: var(--tint); box-shadow: 0 0 0 1px #fff8;
}
button, select {
  display: inline-flex; align-items: center; justify-content: center; gap: 4px;
  min-width: 40px; min-height: 36px; padding: 0 10px; border: 1px solid var(--rule); border-radius: 8px;
  background: var(--panel); color: inherit; font: inherit; cursor: pointer; touch-action: manipulation;
}
@media (hover: hover) { button:hover { border-color: var(--tint); } }
button[aria-disabled="true"] { opacity: .4; cursor: default; border-color: var(--rule); }
button[aria-pressed="true"], button[aria-current] {
  background: var(--tint); border-color: var(--tint); color: var(--on-accent); font-weight: 600;
}
button:focus-visible, [part="moves"]:focus-visible { outline: 2px solid var(--tint); outline-offset: 1px; }
button canvas { width: 36px; height: 36px; margin: 0 -4px; }
svg {
  width: 20px; height: 20px; fill: none; stroke: currentColor; stroke-width: 2;
  stroke-linecap: round; stroke-linejoin: round;
}
[part="panel"], [part="error"] {
  flex: none; padding: 8px; border: 1px solid var(--rule); border-radius: 10px;
  background: var(--panel); overflow-wrap: anywhere;
}
[part="panel"], [part="panel"] > div { display: grid; grid-template-columns: 100%; gap: 6px; }
[part="panel"] p { margin: 0 4px; font-weight: 600; }
[part="panel"] [part="headers"] { margin-top: -4px; font-weight: 400; }
[part="status"]:empty:not([role]), [part="headers"]:empty { display: none; }
[part="error"] { padding: 16px; border: 2px solid #d33; }
.row { display: flex; flex-wrap: wrap; align-items: center; justify-content: center; gap: 4px; }
.row > p { flex: 1 1 10em; }
.row button:has(canvas) { padding: 0 6px; }
.wide button { flex: 1; }
[part="moves"] { position: relative; max-height: 8.6em; overflow: auto; padding: 2px;
  border-top: 1px solid var(--rule); line-height: 26px; }
[part="moves"] button { min-width: 24px; min-height: 24px; padding: 0 4px; font-weight: 600; border: 0; border-radius: 5px; line-height: 1; }
@media (hover: hover) { [part="moves"] button:not([aria-current]):hover { color: var(--tint); } }
[part="comment"] { margin: 0 4px; opacity: .8; white-space: pre-line; }
[part="variation"] { margin-left: 4px; padding-left: 6px; border-left: 2px solid var(--rule); font-size: 13px; }
@media print { .row, select { display: none; } [part="moves"] { max-height: none; } }
`;

/** Only an element with no siblings takes its container's height: with a caption, it would overflow. */
const WHEN_ALONE = ":host { height: 100%; }";

/** A constructed sheet works only in the document that made it. */
const sheets = new WeakMap<Document, CSSStyleSheet[]>();

function sheetsOf(document: Document): CSSStyleSheet[] {
  const { CSSStyleSheet } = document.defaultView ?? window;
  const made =
    sheets.get(document) ??
    [STYLES, WHEN_ALONE].map((rules) => {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(rules);
      return sheet;
    });
  sheets.set(document, made);
  return made;
}

function takesRoom(node: Node): boolean {
  if (node.nodeType === Node.TEXT_NODE) return Boolean(node.textContent?.trim());
  if (node.nodeType !== Node.ELEMENT_NODE) return false;
  const { display, position } = getComputedStyle(node as Element);
  return display !== "none" && position !== "absolute" && position !== "fixed";
}

/** Styles a connected element, and follows its neighbours until the function returned is called. */
export function applyStyles(host: HTMLElement): () => void {
  const { ownerDocument, parentNode, shadowRoot } = host;
  if (!ownerDocument.defaultView || !parentNode || !shadowRoot) return () => {};
  const apply = () => {
    const isAlone = ![...parentNode.childNodes].some((node) => node !== host && takesRoom(node));
    shadowRoot.adoptedStyleSheets = sheetsOf(ownerDocument).slice(0, isAlone ? 2 : 1);
  };
  apply();
  const observer = new MutationObserver(apply);
  observer.observe(parentNode, { childList: true });
  return () => observer.disconnect();
}
