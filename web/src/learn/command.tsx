// How to get the command, for the programs that a browser cannot judge.
import type { JSX } from "preact";

import { say } from "../tutor.ts";

const STEPS = {
  get: "",
  install: "pip install castle_defense-*.whl",
  run: "castle-defense check Main.java",
};

export function CommandView(): JSX.Element {
  return (
    <div class="card mistake">
      <h1>{say("page-view-command")}</h1>
      <p class="lead">{say("page-command-lead")}</p>
      <ol class="steps">
        {Object.entries(STEPS).map(([step, command]) => (
          <li>
            <b>{say(`page-command-${step}`)}</b>
            {say(`page-command-${step}-detail`)}
            {command && <pre tabIndex={0}>{command}</pre>}
          </li>
        ))}
      </ol>
      {BUILT.source && <a href={BUILT.source}>{say("page-command-source")}</a>}
    </div>
  );
}
