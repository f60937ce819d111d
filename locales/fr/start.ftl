site-loading = Chargement de Nimsum…
site-needs-wasm = Nimsum a besoin de WebAssembly, qui est désactivé dans ce navigateur.
site-needs-newer-browser = Ce navigateur est trop ancien pour Nimsum, qui demande au moins Safari ou iOS 16.4, Chrome 111 ou Firefox 115.
site-load-failed = Impossible de charger Nimsum. Vérifie ta connexion, puis recharge la page.
