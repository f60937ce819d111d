## A still picture's alt text

still-game = { $title }. { $position }
still-total = { $label }: { $total }.
still-columns = Una suma nim en columnas binarias: { $equation }.
still-pairs = Una suma nim, con los paquetes iguales anulados por parejas: { $equation }.
still-trace = La búsqueda de jugadas ganadoras, montón a montón: { $equation }.
still-truth-table = La tabla de verdad del XOR: { $equations }.
still-positions = { $caption } { $lines }.
still-position = { $position }: { $verdict }
still-replay =
    { $count ->
        [one] Una tabla muestra la única jugada de la partida.
       *[other] Una tabla muestra las { $count } jugadas de la partida.
    }

## In a still, and in its table

still-left-over = Sobra: { $total }
    .labelled = { $label }: { $total }
still-column =
    .name = Nombre
    .number = Número
    .heap = Montón
    .in-bundles = Paquetes
    .no-twin = Sin gemelo
    .size = Tamaño
    .part = Parte
    .value = Valor
    .position = Posición
    .caption = Comentario
    .bundles = Paquetes
    .left-over = Sobra
still-menu = Como imagen o tabla

## Saving and copying

still-save =
    .svg = Guardar como SVG
    .png = Guardar como PNG
still-copy = Copiar como Markdown
still-saved = Imagen guardada. Este es su texto alternativo:
still-copy-by-hand = El portapapeles está bloqueado. Copia la tabla desde aquí:
still-no-png = El navegador no pudo crear un PNG: la imagen es demasiado grande o este sitio no lo permite. Guárdala como SVG.
still-none = Las lecciones no tienen imagen fija.
