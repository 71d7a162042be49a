import type { ComponentChildren, JSX } from "preact";

import { say } from "../tutor.ts";
import { Icon } from "./icon.tsx";

interface NoticeProps {
  tone?: "wary" | "bad";
  onClose?: () => void;
  children: ComponentChildren;
}

export function Notice({ tone, onClose, children }: NoticeProps): JSX.Element {
  return (
    <div class={`notice ${tone ?? ""}`} role={tone ? "alert" : "status"}>
      <div>{children}</div>
      {onClose && (
        <button type="button" class="quiet square" aria-label={say("page-dismiss")} onClick={onClose}>
          <Icon name="close" />
        </button>
      )}
    </div>
  );
}
