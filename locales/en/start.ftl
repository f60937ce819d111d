### That the site is starting, or why it cannot. The build writes these into the start-up script, so
### they take no arguments.

site-loading = Loading Nimsum…
site-needs-wasm = Nimsum needs WebAssembly, which this browser has switched off.
site-needs-newer-browser = This browser is too old for Nimsum, which needs Safari or iOS 16.4, Chrome 111, Firefox 115 or later.
site-load-failed = Nimsum could not be loaded. Check your connection, then reload the page.
