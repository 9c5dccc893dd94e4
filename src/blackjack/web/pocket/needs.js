// Says what a browser lacks. It is a plain script, so that one too old for the rest can run it.

function whatIsLacking() {
  if (window.isSecureContext === false) return "Blackjack needs an address that starts with https.";
  if (!window.WebAssembly) return "Blackjack needs WebAssembly, which is missing or turned off.";
  if (navigator.locks && "toSorted" in Array.prototype) return "";
  return "Blackjack needs a newer browser, such as this year's Safari, Chrome or Firefox.";
}

if (whatIsLacking()) {
  document.documentElement.setAttribute("data-unfit", "");
  /** @type {HTMLElement} */ (document.getElementById("trouble")).textContent = whatIsLacking();
}
