import { texts } from "../i18n/texts.ts";
import { useLoaded } from "../ui/use-loaded.ts";
import { CopyField } from "./copy-field.tsx";
import { type Snippets, siteFile } from "./snippets.ts";

const t = texts("share");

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
    return (
      <p class="help">
        {SINGLE_FILE ? t("share-single-file") : error ? t("share-unreachable") : ""}
      </p>
    );
  return (
    <>
      {allowed.script ? (
        <CopyField label={labels.script} value={snippets.script} />
      ) : (
        <p class="help">{t("share-no-script")}</p>
      )}
      {allowed.iframe ? (
        <CopyField label={labels.iframe} value={snippets.iframe} />
      ) : (
        <p class="help">{t("share-no-frame")}</p>
      )}
      <a class="help" href={siteFile("examples/index.html")}>
        {t("share-examples")}
      </a>
      {/^(localhost|127\.|\[::1\])/.test(location.hostname) && (
        <p class="help">{t("share-only-here")}</p>
      )}
    </>
  );
}
