site-loading = جارٍ تحميل Nimsum…
site-needs-wasm = يحتاج Nimsum إلى WebAssembly، وهو معطّل في هذا المتصفح.
site-needs-newer-browser = هذا المتصفح أقدم من أن يشغّل Nimsum. يلزم Safari أو iOS 16.4، أو Chrome 111، أو Firefox 115، أو إصدار أحدث.
site-load-failed = تعذّر تحميل Nimsum. تحقّق من اتصالك، ثم أعد تحميل الصفحة.
