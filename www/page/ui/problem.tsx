import { strings } from "../i18n.ts";
import { navigate } from "../router.ts";
import { Button } from "./button.tsx";
import { Icon } from "./icon.tsx";
import { Title } from "./title.tsx";

const t = strings({
  untouched: ["Your saved games are as they were.", "저장된 기보는 그대로 있습니다."],
  retry: ["Try again", "다시 시도"],
  home: ["Choose a game", "종목 고르기"],
});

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
      <p class="muted">{t.untouched}</p>
      <div class="buttons">
        {canRetry && <Button onClick={() => location.reload()}>{t.retry}</Button>}
        <Button look="primary" onClick={() => navigate("#")}>
          {t.home}
        </Button>
      </div>
    </div>
  );
}
