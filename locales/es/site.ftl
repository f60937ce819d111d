window-title = { $page } · Nimsum
pages = Páginas
page-play = Jugar
page-ladder = Escalera
page-daily = Retos
page-learn = Curso
page-practice = Práctica
page-assignment = Tarea
page-teach = Enseñar
page-analyze = Analizar
page-embed = Insertar
page-figure = Figura
menu = Menú
sound = Sonido
full-screen = Pantalla completa
leave-full-screen = Salir de pantalla completa
theme = Tema
theme-auto = Auto
theme-light = Claro
theme-dark = Oscuro
language = Idioma
    .model-made = Las traducciones son obra de un modelo de IA y no las han revisado hablantes nativos.
    .failed = No se pudo cargar ese idioma. Revisa tu conexión y recarga la página.
way-to-ladder = Gánale a Nimatron sin pistas
way-to-daily = Los cinco de hoy
    .fresh = Cinco retos, un intento en cada uno.
    .done = Hechos: { $done } de { $all }.
    .streak =
        { $streak ->
            [one] Racha: { $streak } día.
           *[other] Racha: { $streak } días.
        }
way-to-course = Aprende el secreto
    .about = Siete lecciones breves, de las parejas al XOR.
part-loading = Cargando…
part-failed = No se pudo cargar. Revisa tu conexión e inténtalo de nuevo, o recarga la página.

bad-link = Este enlace tiene un problema
    .correct = Corrige «{ $field }» o déjalo en blanco
    .retry = Reintentar
    .leave = Jugar la partida estándar

back = Atrás
next = Siguiente
done = Listo
close = Cerrar
step-of = { $step } de { $count }
copy = Copiar
copy-link = Copiar enlace
copied = Copiado.
clipboard-blocked = El portapapeles está bloqueado. Selecciona el texto y cópialo.

progress = Progreso
    .steps = Pasos hechos: { $done } de { $all }
    .stars = Estrellas en la escalera: { $stars }
    .about = Solo se guarda en este navegador, o en esta app si abriste Nimsum desde la pantalla de inicio, y el navegador puede borrarlo. Guárdalo en un archivo para conservarlo o llevarlo a otro sitio.
progress-not-kept = El almacenamiento de este navegador está lleno o bloqueado, así que tu progreso se perderá al cerrar la página. Para guardarlo en un archivo, elige «Progreso» en el menú.

worksheet-print = Imprimir

qr = Código QR
    .named = Código QR: { $title }
qr-this-page = Código QR de esta página
qr-too-long = Este enlace es demasiado largo para un código QR. Mejor cópialo.
reach-this-computer = Esta dirección solo funciona en este equipo, así que nadie más puede abrirla. Publica antes Nimsum en un sitio web.
reach-this-network = Esta dirección solo funciona en esta red. Comprueba que los demás dispositivos estén conectados a ella.
