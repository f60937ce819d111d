site-loading = Carregando o Nimsum…
site-needs-wasm = O Nimsum precisa de WebAssembly, que está desativado neste navegador.
site-needs-newer-browser = Este navegador é antigo demais para o Nimsum, que precisa de Safari ou iOS 16.4, Chrome 111, Firefox 115 ou mais recente.
site-load-failed = Não foi possível carregar o Nimsum. Verifique a conexão e recarregue a página.
