import type { JSX } from "preact";
import { useMemo } from "preact/hooks";

import { Icon } from "../parts/icon.tsx";
import { Notice } from "../parts/notice.tsx";
import { Rendered, Resumed } from "../parts/rendered.tsx";
import { LinkToPlay } from "../parts/share.tsx";
import { locale } from "../store/settings.ts";
import { catalogue, type Entry, mistakeArticle, rulesPlayer, say } from "../tutor.ts";

function Rules(): JSX.Element {
  return (
    <div class="rules">
      <div>
        <h1>{say("page-rules")}</h1>
        <p class="lead">{say("page-rules-lead")}</p>
        <ol class="steps">
          {["aim", "shoot", "move"].map((step) => (
            <li>
              <b>{say(`page-rule-${step}`)}</b>
              {say(`page-rule-${step}-detail`)}
            </li>
          ))}
        </ol>
        <p>{say("page-rules-goal")}</p>
      </div>
      <Resumed html={rulesPlayer()} place="rules" about="" />
    </div>
  );
}

function Catalogue({ entries }: { entries: Entry[] }): JSX.Element {
  return (
    <section class="catalogue">
      <h2>{say("page-catalogue")}</h2>
      <p class="lead">{say("page-catalogue-lead")}</p>
      <ul>
        {entries.map(({ id, behaviour, picture }) => (
          <li>
            <a class="card" href={`#learn/${id}`}>
              <Rendered kind="thumbnail" html={picture} />
              <div>
                <code>{id}</code>
                <p>{behaviour}</p>
              </div>
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Mistake({
  id,
  html,
  board,
  before,
  after,
}: {
  id: string;
  html: string;
  board: string;
  before?: Entry;
  after?: Entry;
}): JSX.Element {
  return (
    <div class="mistake">
      <p class="onward">
        <a href="#learn">
          <Icon name="back" />
          {say("page-all-mistakes")}
        </a>
      </p>
      <h1 class="spoken">{say("page-catalogue")}</h1>
      <Resumed html={html} place="mistake" about={id} />
      <p class="onward">
        {before && (
          <a href={`#learn/${before.id}`}>
            <Icon name="back" />
            {before.id}
          </a>
        )}
        <LinkToPlay board={board} />
        {after && (
          <a href={`#learn/${after.id}`}>
            {after.id}
            <Icon name="on" />
          </a>
        )}
      </p>
    </div>
  );
}

export function LearnView({ mistake }: { mistake?: string }): JSX.Element {
  const entries = useMemo(catalogue, [locale.value]);
  const article = mistake ? mistakeArticle(mistake) : null;
  const index = entries.findIndex(({ id }) => id === mistake);
  if (mistake && article)
    return <Mistake id={mistake} {...article} before={entries[index - 1]} after={entries[index + 1]} />;
  return (
    <>
      {mistake && <Notice tone="bad">{say("page-no-such-mistake", { id: mistake })}</Notice>}
      <Rules />
      <Catalogue entries={entries} />
    </>
  );
}
