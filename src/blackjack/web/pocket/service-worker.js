// Keeps the app for use with no network. The build fills in the two names below.
//
// Each build has a cache of its own, filled whole before it is used. Which one opens is decided
// by the page that is pinned, and the pin moves only when an open page says that it may.

const BUILD = "{base}";
const FILES = ["{files}"];

const worker = /** @type {any} */ (self);
const HOME = worker.registration.scope;
const PIN = `${HOME} pin`;
const CACHE = `${HOME} ${BUILD}`;

async function keepBuild() {
  const page = await fetch(HOME, { cache: "no-cache" });
  if (!(await page.clone().text()).includes(BUILD)) throw new Error("The host has another build.");
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => `${BUILD}/${file}`));
  await cache.put(HOME, page);
  if (!(await pinned())) await movePin();
  await worker.skipWaiting();
}

function pinned() {
  return caches.match(HOME, { cacheName: PIN });
}

async function movePin() {
  const page = await caches.match(HOME, { cacheName: CACHE });
  if (page) await (await caches.open(PIN)).put(HOME, page);
  return Boolean(page);
}

async function dropOtherBuilds() {
  const names = await caches.keys();
  if (worker.registration.installing || worker.registration.waiting) return;
  const others = names.filter((name) => name.startsWith(`${HOME} app-`) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
}

/** @param {Request} request */
async function respond(request) {
  const isPage = [HOME, `${HOME}index.html`].includes(request.url.split(/[?#]/)[0]);
  return (
    (await (isPage ? pinned() : caches.match(request, { ignoreVary: true }))) ?? fetch(request)
  );
}

/** A page is between rounds, and is told whether to open again. @param {MessageEvent} message */
async function offerUpdate({ data: build, ports }) {
  const isMoved = await movePin().catch(() => false);
  ports[0].postMessage(isMoved && build !== BUILD);
  if (isMoved && build === BUILD) await dropOtherBuilds();
}

/** @type {(name: string, handle: (event: any) => void) => void} */
const on = worker.addEventListener.bind(worker);
on("install", (event) => event.waitUntil(keepBuild()));
on("activate", (event) => event.waitUntil(worker.clients.claim()));
on("fetch", (event) => event.respondWith(respond(event.request)));
on("message", (event) => event.waitUntil(offerUpdate(event)));
