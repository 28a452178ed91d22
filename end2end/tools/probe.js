// Put first in the page by browsers.ts, since WebDriver cannot read a console or hear a sound.
// What it notes is kept in sessionStorage, to outlast a reload.
{
  /** @type {(key: string, text: unknown) => void} */
  const note = (key, text) => {
    sessionStorage.setItem(key, `${sessionStorage.getItem(key) ?? ""}${String(text)}\n`);
  };

  addEventListener("error", (event) => {
    note("errors", event.message);
  });
  addEventListener("unhandledrejection", (event) => {
    note("errors", event.reason);
  });
  addEventListener("securitypolicyviolation", (event) => {
    note("errors", `${event.violatedDirective} refused ${event.blockedURI}`);
  });
  console.error = console.warn = (...parts) => {
    note("errors", parts.join(" "));
  };

  window.AudioContext = class extends AudioContext {
    createOscillator() {
      const tone = super.createOscillator();
      note("tones", this.state);
      return tone;
    }
  };

  window.Worker = class extends Worker {
    /** @param {string | URL} address */
    constructor(address) {
      super(address);
      this.addEventListener("message", (event) => {
        if (event.data !== "ready") note("answers", "answer");
      });
    }
  };
}
