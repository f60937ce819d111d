site-loading = Nimsum загружается…
site-needs-wasm = Для Nimsum нужна поддержка WebAssembly, а в этом браузере она отключена.
site-needs-newer-browser = Этот браузер слишком старый для Nimsum. Нужен Safari или iOS 16.4, Chrome 111, Firefox 115 или новее.
site-load-failed = Не удалось загрузить Nimsum. Проверьте подключение и обновите страницу.
