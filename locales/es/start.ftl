site-loading = Cargando Nimsum…
site-needs-wasm = Nimsum necesita WebAssembly, y este navegador lo tiene desactivado.
site-needs-newer-browser = Este navegador es demasiado antiguo para Nimsum, que necesita Safari o iOS 16.4, Chrome 111, Firefox 115 o una versión posterior.
site-load-failed = No se pudo cargar Nimsum. Revisa tu conexión y recarga la página.
