// A development build's sw.js, which its page never registers. If a deployable build was once
// served from the same address, the browser finds this as an update, and it clears the way.
{
  const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

  const retire = async () => {
    await worker.registration.unregister();
    for (const tab of await worker.clients.matchAll({ type: "window" })) {
      // Going to an address with a fragment would not reload the page.
      void tab.navigate(tab.url.replace(/#.*/, ""));
    }
  };

  worker.addEventListener("install", () => void worker.skipWaiting());
  worker.addEventListener("activate", (event) => {
    event.waitUntil(retire());
  });
}
