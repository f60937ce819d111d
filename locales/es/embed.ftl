## Widgets

widget-title =
    .game = Juega al Nim
    .replay = Una partida de Nim, jugada a jugada
    .table = Una tabla de posiciones de Nim
    .sum = Una suma nim para explorar
    .question = Responde a esta pregunta
    .lesson = Una lección de Nim: { $lesson }

## The Embed page

embed-about = Prepara un widget. Tu público verá justo lo que ves tú.
embed-example = Artículo de ejemplo
embed-kit = Descargar el kit
embed-settings = Ajustes del widget
embed-preview = Vista previa
embed-theme = Tema del widget
    .auto = Del navegador
    .page = De la página
    .light = Siempre claro
    .dark = Siempre oscuro
embed-computer-waits = { $name } jugará cuando alguien vea la partida.
    .move = Dejar que juegue
embed-moves =
    { $count ->
        [one] Tu público empieza con esta jugada hecha.
       *[other] Tu público empieza con estas { $count } jugadas hechas.
    }
    .drop = Borrar las jugadas
embed-controls = Controles
embed-captions = Comentarios, una línea por jugada
embed-set-aside = Estos comentarios se han apartado porque sus jugadas cambiaron.
    .line = Jugada { $number }, { $mv }: { $caption }
    .put-back = Volver a ponerlos
embed-players = Jugadores, como Rojo, Azul
embed-wording = Tu propio enunciado, si quieres
embed-choose-reading = Elige cómo hay que leer los montones.
embed-replay-at = Tu público empieza tras la jugada { $at }.
    .rewind = Empezar por el principio
embed-game = Juego
embed-misere = Misère
embed-positions = Posiciones, como 1-2-3, n-n-m-m
embed-labels = Etiquetas de fila
embed-highlight = Resaltar
embed-heaps = Montones
embed-view = Vista
    .columns = Columnas
    .pairs = Parejas anuladas
    .moves = Jugadas ganadoras
    .heaps = Piedras
    .inline = En una frase
    .truth-table = Tabla de verdad
embed-hide-sum = Ocultar la suma

embed-snippet = Código
embed-format = Tu sitio admite
    .script = Scripts
    .iframe = Solo iframes
    .jsx = Iframes en JSX
    .link = Solo enlaces
embed-script-line = Línea del script, una por artículo
embed-fallback = Tabla de reserva
embed-folder = Dónde estarán los archivos
embed-copy = Copiar el código
embed-too-long = Es demasiado para el código, que admite 8 KB. Usa menos montones, jugadas o palabras.
embed-local = Esta dirección es local, así que tu público no puede abrirla. Descomprime el kit en tu sitio y escribe aquí su dirección.
embed-needs-cors = Si tu artículo está en otro sitio, el servidor de los archivos debe enviar la cabecera «Access-Control-Allow-Origin: *». Un iframe no la necesita.
folder-missing = Escribe la dirección de la carpeta donde estarán los archivos, como /nim.
folder-not-an-address = «{ $text }» no es una dirección. Debe empezar por https://, o por / si es una carpeta del mismo sitio.
folder-has-no-site = A «{ $text }» le falta el nombre del sitio después de //.
folder-has-query = «{ $text }» contiene ? o #. Escribe solo la dirección de la carpeta.
