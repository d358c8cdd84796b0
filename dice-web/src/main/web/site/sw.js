// Keeps the app for use offline. A new version is fetched in the background
// and shows at the next launch. Games are not in this cache.
const family = 'dice ' + registration.scope + ' ';
const current = family + '{{version}}';
const files = ['./', 'manifest.json', 'icon-192.png', 'icon-512.png'];

// Past the HTTP cache, which may still hold the last version.
oninstall = event => event.waitUntil(caches.open(current)
  .then(cache => cache.addAll(files.map(file => new Request(file, {cache: 'reload'}))))
  .then(() => skipWaiting()));

onactivate = event => event.waitUntil(caches.keys()
  .then(names => Promise.all(names
    .filter(name => name.startsWith(family) && name !== current)
    .map(name => caches.delete(name))))
  .then(() => clients.claim()));

onfetch = event => event.respondWith(caches.open(current)
  .then(cache => cache.match(event.request.url.replace(/(index\.html)?([?#].*)?$/, '')))
  .then(kept => kept || fetch(event.request)));
