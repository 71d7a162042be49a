// Every placement under its score. Picking one moves the archers there.
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";

import { type Game, say } from "../tutor.ts";
import { placeArchers } from "./board.ts";
import { game } from "./game.ts";

/** How many placements of one score are listed at first. */
const PAGE = 24;

const list = (columns: number[]) => columns.map((column) => column + 1).join(", ");

function Tier({
  tier,
  isBest,
  tallest,
}: {
  tier: Game["tiers"][number];
  isBest: boolean;
  tallest: number;
}): JSX.Element {
  const count = useSignal(PAGE);
  const chosen = list(game.value.archers);
  const shown = tier.placements.filter((columns, index) => index < count.value || list(columns) === chosen);
  const hidden = tier.placements.length - shown.length;
  return (
    <tr class={isBest ? "best" : ""}>
      <th scope="row">
        {tier.kills} {isBest && <b class="tag">★ {say("chart-best")}</b>}
      </th>
      <td>
        <div class="measure">
          <span class="bar" style={{ width: `${(70 * tier.placements.length) / tallest}%` }} />
          {tier.placements.length}
        </div>
      </td>
      <td>
        <div class="chips">
          {shown.map((columns) => (
            <button
              key={list(columns)}
              type="button"
              aria-pressed={list(columns) === chosen}
              onClick={() => placeArchers(columns)}
            >
              {list(columns)}
            </button>
          ))}
          {hidden > 0 && (
            <button type="button" class="quiet" onClick={() => (count.value *= 8)}>
              {say("page-more-placements", { count: hidden })}
            </button>
          )}
        </div>
      </td>
    </tr>
  );
}

export function Scores(): JSX.Element {
  const { tiers } = game.value;
  const counts = tiers.map((tier) => tier.placements.length);
  return (
    <section class="card chart scores">
      <h2>
        {say("chart-title")}{" "}
        <span class="aside">{say("page-pick-placement", { count: counts.reduce((a, b) => a + b, 0) })}</span>
      </h2>
      <table>
        <thead>
          <tr>
            <th scope="col">{say("chart-kills")}</th>
            <th scope="col">{say("chart-count")}</th>
            <th scope="col">{say("page-archer-columns")}</th>
          </tr>
        </thead>
        <tbody>
          {tiers.map((tier, index) => (
            <Tier key={tier.kills} tier={tier} isBest={index === 0} tallest={Math.max(...counts)} />
          ))}
        </tbody>
      </table>
    </section>
  );
}
