### Sentences that are needed before the wasm has loaded. The build writes them into the files that
### use them, so they take no arguments, and are only in English.

## The page's head, and the installed app.

page-title = Nimsum: play Nim, and see why XOR wins it
page-description = Play Nim against a perfect opponent, watch the binary that wins it, and learn to beat it.
app-name = Nimsum
app-description = Play Nim, and see why XOR wins it.
page-loading = Loading Nimsum…

## Why the site cannot start, when not even its start-up script runs.

site-needs-script = Nimsum needs JavaScript and WebAssembly to run.
site-not-loaded = Nimsum could not be loaded. Check your connection, then reload the page.

## A widget in someone else's page.

widget-loading = Loading Nim…
widget-needs-wasm = Nimsum needs WebAssembly, which is switched off.
widget-load-failed = Nimsum could not be loaded. It will try again by itself.
widget-load-failed-elsewhere = Nimsum could not be loaded. Its files are on another site, which must be reachable and send the header Access-Control-Allow-Origin.
