import "../../crates/castle-defense-tutor/templates/player.js";

import { effect } from "@preact/signals";
import { type JSX, render } from "preact";

import { CheckView } from "./check/view.tsx";
import { LearnView } from "./learn/view.tsx";
import { Icon, Notice, Rendered } from "./parts.tsx";
import { PlayView } from "./play/view.tsx";
import { leaveLink, route, VIEWS } from "./route.ts";
import { choose, locale, theme } from "./store/settings.ts";
import { cannotSave, unreadable } from "./store/storage.ts";
import { say, symbols } from "./tutor.ts";

function Header(): JSX.Element {
  const otherLocale = locale.value === "en" ? "ko" : "en";
  const otherTheme = theme.value === "dark" ? "light" : "dark";
  return (
    <header class="top">
      <a class="brand" href="#check">
        <img src="icon.svg" alt="" width="30" height="30" />
        <b>{say("page-name")}</b>
        <span>{say("page-problem")}</span>
      </a>
      <nav aria-label={say("page-sections")}>
        {VIEWS.map((view) => (
          <a href={`#${view}`} aria-current={route.value.view === view ? "page" : undefined}>
            <Icon name={view} />
            {say(`page-view-${view}`)}
          </a>
        ))}
      </nav>
      <div class="settings">
        <button type="button" class="quiet" lang={otherLocale} onClick={() => choose({ locale: otherLocale })}>
          {say("page-other-language")}
        </button>
        <button
          type="button"
          class="quiet square"
          aria-label={say(`page-theme-${otherTheme}`)}
          onClick={() => choose({ theme: otherTheme })}
        >
          <Icon name={otherTheme} />
        </button>
      </div>
    </header>
  );
}

function Notices(): JSX.Element {
  const { fault } = route.value;
  return (
    <>
      {fault && (
        <Notice tone="bad" onClose={leaveLink}>
          {say(`page-link-${fault}`)}
        </Notice>
      )}
      {unreadable.value.map((one) => (
        <Notice tone="wary" onClose={() => (unreadable.value = unreadable.value.filter((other) => other !== one))}>
          {say(`page-draft-${one.fault}`)}{" "}
          <a download="draft.txt" href={`data:text/plain;charset=utf-8,${encodeURIComponent(one.text.toWellFormed())}`}>
            {say("page-draft-download")}
          </a>
        </Notice>
      ))}
      {cannotSave.value && <Notice tone="wary">{say("page-cannot-save")}</Notice>}
    </>
  );
}

function App(): JSX.Element {
  const { view, mistake } = route.value;
  return (
    <>
      <Rendered html={symbols()} />
      <Header />
      <main class={view} tabIndex={-1}>
        <Notices />
        {view === "check" && <CheckView />}
        {view === "play" && <PlayView />}
        {view === "learn" && <LearnView mistake={mistake} />}
      </main>
      <footer class="bottom">
        <span>
          <Icon name="lock" /> {say("page-private")}
        </span>
        <a href="licences.txt">{say("page-licences")}</a>
      </footer>
    </>
  );
}

render(<App />, document.querySelector("#app") as Element);

let shown = "";
effect(() => {
  const { view, mistake = "" } = route.value;
  document.title = [mistake || say(`page-view-${view}`), say("page-name")].join(" · ");
  // A link within the site leads to a new page, as far as the reader can tell.
  if (shown && shown !== view + mistake) {
    scrollTo(0, 0);
    document.querySelector("main")?.focus({ preventScroll: true });
  }
  shown = view + mistake;
});
