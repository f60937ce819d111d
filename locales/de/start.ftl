site-loading = Nimsum wird geladen …
site-needs-wasm = Nimsum braucht WebAssembly, das in diesem Browser ausgeschaltet ist.
site-needs-newer-browser = Dieser Browser ist zu alt. Nimsum braucht mindestens Safari oder iOS 16.4, Chrome 111 oder Firefox 115.
site-load-failed = Nimsum ließ sich nicht laden. Prüf deine Verbindung und lade die Seite neu.
