// Loads the rest, so that a browser which cannot run it is told why.
import "../../crates/castle-defense-tutor/templates/page.css";
import "../../crates/castle-defense-tutor/templates/player.css";
import "./styles/site.css";
import "./styles/check.css";
import "./styles/play.css";
import "./styles/learn.css";
import "./store/settings.ts";

try {
  await import("./app.tsx");
  // With no service worker the site still works, only not offline.
  if ("serviceWorker" in navigator) await navigator.serviceWorker.register("offline.js").catch(() => undefined);
} catch (error) {
  document.querySelector("#failed")?.removeAttribute("hidden");
  throw error;
} finally {
  document.querySelector("#loading")?.remove();
}
