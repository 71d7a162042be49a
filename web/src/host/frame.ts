// The sandbox's frame. The build puts this script's hash in the page's own content policy.

export const FRAME_POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; worker-src blob:";

/** Starts the worker whose text it is sent, hands it the first port, and echoes on the second. */
export const FRAME_SCRIPT = `onmessage = ({ source, data, ports: [port, echo] }) => {
  if (source !== parent) return;
  self.worker = new Worker(URL.createObjectURL(new Blob([data], { type: "text/javascript" })));
  worker.postMessage(null, [port]);
  echo.onmessage = () => echo.postMessage(null);
};`;
