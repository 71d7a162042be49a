import type { JSX } from "preact";

import { Icon } from "../parts/icon.tsx";
import { Notice } from "../parts/notice.tsx";
import { Rendered, Resumed } from "../parts/rendered.tsx";
import { LinkToPlay } from "../parts/share.tsx";
import { locale } from "../store/settings.ts";
import { say } from "../tutor.ts";
import type { Mark } from "./checker.ts";
import { applyFix, program } from "./draft.ts";
import { activity, check, exact, type Finished } from "./session.ts";
import { editor } from "./workbench.tsx";

const MOST_LINE_BUTTONS = 4;

function LineButton({ mark: { line, endLine, message } }: { mark: Mark }): JSX.Element {
  return (
    <button type="button" title={message} onClick={() => editor.value?.goTo(line)}>
      {line === endLine ? say("page-go-to-line", { line }) : say("page-go-to-lines", { first: line, last: endLine })}
    </button>
  );
}

export function ReportView({ checked }: { checked: Finished }): JSX.Element {
  const { report, source } = checked;
  const { counterexample, fixed, mayFix, mistakes } = report;
  const { heading, caveat, article, marks } = report.told[locale.value];
  const isStale = checked !== exact.value;
  const places = marks.filter((mark, index) => marks.findIndex(({ line }) => line === mark.line) === index);
  const apply = (next: string) => {
    applyFix(next);
    editor.value?.view.focus();
  };
  return (
    <div class="report" data-verdict={report.verdict}>
      {isStale && <Notice>{program.value.text === fixed ? say("page-fix-applied") : say("page-stale")}</Notice>}
      <div class="card">
        <Rendered html={heading} />
        {caveat && (
          <p class="aside caveat">
            {caveat} <a href="#command">{say("page-get-command")}</a>
          </p>
        )}
        {!isStale && (mayFix || fixed !== null || places.length > 0) && (
          <div class="toolbar">
            {fixed !== null && (
              <button type="button" class="primary" onClick={() => apply(fixed)}>
                <Icon name="fix" />
                {say("page-apply-fix")}
              </button>
            )}
            {mayFix && (
              <button type="button" aria-disabled={activity.value !== null} onClick={() => void check(true)}>
                <Icon name="fix" />
                {say("page-find-fix")}
              </button>
            )}
            {places.slice(0, MOST_LINE_BUTTONS).map((mark) => (
              <LineButton mark={mark} />
            ))}
          </div>
        )}
      </div>
      <Resumed html={article} place="report" about={`${source.text}${counterexample}`} />
      {counterexample && (
        <p class="onward">
          <LinkToPlay board={counterexample} />
          {mistakes.map((id) => (
            <a href={`#learn/${id}`}>{say("page-read-about", { id })}</a>
          ))}
        </p>
      )}
    </div>
  );
}
