import { strings } from "../i18n.ts";
import { useLoaded } from "../ui/lazy.tsx";
import { CopyField } from "./copy-field.tsx";
import { type Snippets, siteFile } from "./snippets.ts";

const t = strings({
  noScript: [
    "No script is offered, because this site's server does not let other sites load it. It would have to send the header Access-Control-Allow-Origin: *.",
    "이 사이트의 서버가 다른 사이트에서 스크립트를 불러오도록 허용하지 않아 스크립트 코드는 없습니다. 서버가 Access-Control-Allow-Origin: * 헤더를 보내야 합니다.",
  ],
  noFrame: [
    "No iframe is offered, because this site's server forbids other sites to frame its pages.",
    "이 사이트의 서버가 다른 사이트의 iframe에 넣는 것을 막고 있어 iframe 코드는 없습니다.",
  ],
  singleFile: [
    "This copy of Hansu is a single file, which no other page can load. To embed a board, open Hansu on a web site.",
    "지금 쓰는 한수는 파일 하나짜리라 다른 페이지에서 불러올 수 없습니다. 판을 넣으려면 웹 사이트의 한수를 열어 주세요.",
  ],
  unreachable: [
    "This site's server cannot be reached now, so no snippet can be checked.",
    "지금은 이 사이트의 서버에 연결할 수 없어 코드를 확인할 수 없습니다.",
  ],
  onlyHere: [
    "This address works only on this computer. For other people, put Hansu on a web site first.",
    "이 주소는 이 컴퓨터에서만 열립니다. 다른 사람에게 보이려면 한수를 먼저 웹 사이트에 올리세요.",
  ],
});

/** What this site's server lets other sites do, by the headers that it sends. */
async function allowedByHost(): Promise<Record<keyof Snippets, boolean>> {
  const headersOf = async (name: string) => (await fetch(siteFile(name))).headers;
  const [script, frame] = await Promise.all([headersOf("board.js"), headersOf("embed.html")]);
  const ancestors = /frame-ancestors([^;,]*)/i.exec(
    frame.get("content-security-policy") ?? "",
  )?.[1];
  return {
    script: script.get("access-control-allow-origin") === "*",
    iframe:
      ancestors === undefined ? !frame.has("x-frame-options") : ancestors.split(" ").includes("*"),
  };
}

/** Offers the snippets that will work from this host, and says why any other will not. */
export function EmbedFields({ snippets, labels }: { snippets: Snippets; labels: Snippets }) {
  const { value: allowed, error } = useLoaded(async () => (SINGLE_FILE ? null : allowedByHost()));
  if (!allowed)
    return <p class="help">{SINGLE_FILE ? t.singleFile : error ? t.unreachable : ""}</p>;
  return (
    <>
      {allowed.script ? (
        <CopyField label={labels.script} value={snippets.script} />
      ) : (
        <p class="help">{t.noScript}</p>
      )}
      {allowed.iframe ? (
        <CopyField label={labels.iframe} value={snippets.iframe} />
      ) : (
        <p class="help">{t.noFrame}</p>
      )}
      {/^(localhost|127\.|\[::1\])/.test(location.hostname) && <p class="help">{t.onlyHere}</p>}
    </>
  );
}
