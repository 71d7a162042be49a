// A worker inside a frame that has no origin and may load nothing. A program in it finds no
// storage, and every request that it makes is refused before it leaves the browser.
import { type Remote, wrap } from "comlink";

import { FRAME_POLICY, FRAME_SCRIPT } from "./frame.ts";
import type { SandboxedRunner } from "./protocol.ts";

/** How long a live frame may take to answer on a busy machine. */
const MOST_SILENCE = 3000;

export class Sandbox {
  readonly runner: Remote<SandboxedRunner>;
  private readonly frame = document.createElement("iframe");
  private readonly echo = new MessageChannel();

  constructor(script: Blob) {
    const channel = new MessageChannel();
    this.runner = wrap<SandboxedRunner>(channel.port1);
    // It is a transparent dot, since Chromium gives the process of a hidden frame a low priority.
    Object.assign(this.frame, { className: "sandbox", title: "Sandbox", inert: true });
    this.frame.sandbox.add("allow-scripts");
    this.frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${FRAME_POLICY}"><script>${FRAME_SCRIPT}</script>`;
    const loaded = new Promise((resolve) => this.frame.addEventListener("load", resolve, { once: true }));
    void Promise.all([script.text(), loaded]).then(([text]) => {
      this.frame.contentWindow?.postMessage(text, "*", [channel.port2, this.echo.port2]);
    });
    document.body.append(this.frame);
  }

  /** False if the browser has ended the frame's process, as it does when the heap is full. */
  isAlive(): Promise<boolean> {
    return new Promise((resolve) => {
      this.echo.port1.onmessage = () => resolve(true);
      this.echo.port1.postMessage(null);
      setTimeout(() => resolve(false), MOST_SILENCE);
    });
  }

  close(): void {
    this.frame.remove();
  }
}
