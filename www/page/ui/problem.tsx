import { texts } from "../i18n/texts.ts";
import { navigate } from "../router.ts";
import { Button } from "./button.tsx";
import { Icon } from "./icon.tsx";
import { Title } from "./title.tsx";

const t = texts("common");

interface Props {
  title: string;
  message: string;
  canRetry?: boolean;
}

/** Stands in for a screen that cannot be shown. */
export function Problem({ title, message, canRetry }: Props) {
  return (
    <div class="sheet empty">
      <Icon name="warning" />
      <Title text={title} />
      <p role="alert">{message}</p>
      <p class="muted">{t("common-games-untouched")}</p>
      <div class="buttons">
        {canRetry && <Button onClick={() => location.reload()}>{t("common-retry")}</Button>}
        <Button look="primary" onClick={() => navigate("#")}>
          {t("common-choose-game")}
        </Button>
      </div>
    </div>
  );
}
