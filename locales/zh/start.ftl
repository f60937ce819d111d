site-loading = 正在加载 Nimsum…
site-needs-wasm = Nimsum 需要 WebAssembly，但这个浏览器已将它关闭。
site-needs-newer-browser = 浏览器版本太旧。Nimsum 需要 Safari 或 iOS 16.4、Chrome 111、Firefox 115 或更高版本。
site-load-failed = 无法加载 Nimsum。请检查网络连接，然后刷新页面。
