import "../../crates/castle-defense-tutor/templates/player.js";

import { effect } from "@preact/signals";
import { type JSX, render } from "preact";

import { programs } from "./check/draft.ts";
import { CheckView } from "./check/view.tsx";
import { useReadersPlace } from "./focus.ts";
import { CommandView } from "./learn/command.tsx";
import { LearnView } from "./learn/view.tsx";
import { saveFile } from "./parts/drafts.tsx";
import { Icon } from "./parts/icon.tsx";
import { Notice } from "./parts/notice.tsx";
import { Rendered } from "./parts/rendered.tsx";
import { boards } from "./play/board.ts";
import { PlayView } from "./play/view.tsx";
import { leaveLink, route, TABS } from "./route.ts";
import { choose, locale, theme } from "./store/settings.ts";
import { setAside, unreadable } from "./store/storage.ts";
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
        {TABS.map((view) => (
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
        <Notice tone="wary" onClose={() => setAside(one)}>
          {say(`page-draft-${one.fault}`)}{" "}
          <button type="button" class="link" onClick={() => saveFile("draft.txt", one.text)}>
            {say("page-draft-download")}
          </button>
        </Notice>
      ))}
      {(programs.cannotSave.value || boards.cannotSave.value) && <Notice tone="wary">{say("page-cannot-save")}</Notice>}
    </>
  );
}

function App(): JSX.Element {
  const { view, mistake } = route.value;
  useReadersPlace();
  return (
    <>
      <Rendered html={symbols()} />
      <Header />
      <main class={view} tabIndex={-1}>
        <Notices />
        {view === "check" && <CheckView />}
        {view === "play" && <PlayView />}
        {view === "learn" && <LearnView mistake={mistake} />}
        {view === "command" && <CommandView />}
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

effect(() => {
  const { view, mistake = "" } = route.value;
  document.title = [mistake || say(`page-view-${view}`), say("page-name")].join(" · ");
});
