takes-may-be-a-range = «{ $text }» puede ser de { $from } a { $to }, o solo { $from } y { $to }. Escribe todas las cantidades, separadas por espacios.
chosen-rule = { $label }: { $value }.
## Settings that cannot be read

in-move = Jugada { $number }: { $problem }
in-at = «at» indica cuántas jugadas se muestran. { $problem }
move-after-the-end = { $notation } no es una jugada válida: la partida ya terminó.
move-out-of-turn = { $notation } no es una jugada válida: le toca a la máquina.

## The game and how it stands

title-misere = { $game } misère
title-before-rule = *{ $game }.*
rule-last-wins =
    { $piece ->
        [token] Gana quien quita la última ficha.
        [candy] Gana quien quita el último caramelo.
        [edge] Gana quien quita la última arista.
       *[stone] Gana quien quita la última piedra.
    }
rule-last-loses =
    { $piece ->
        [token] Pierde quien quita la última ficha.
        [edge] Pierde quien quita la última arista.
       *[stone] Pierde quien quita la última piedra.
    }
status-turn =
    { $who ->
        [you] Te toca
       *[other] Turno: { $name }
    }
status-won =
    { $who ->
        [you] Ganaste
       *[other] Ganó { $name }
    }
status-no-game = Nada que quitar

## Advice

advice-paused = En pausa.
    .detail = Con Rehacer verás qué jugó después { $name }.
advice-watch = Fíjate bien.
    .detail = Aquí { $name } tiene una jugada ganadora.
advice-good-start = Buen comienzo.
advice-well-played = Bien jugado.
advice-no-reply = { $name } no tiene jugada ganadora.
advice-lost-start = Desde aquí no puedes ganar.
    .weak = Desde aquí no puedes ganar si tu rival no falla.
    .detail = Quien empieza aquí puede asegurarse la victoria.
advice-no-game = Aquí no hay partida.
    .detail = Nadie puede jugar desde esta posición.
advice-won = ¡Muy bien!
advice-lost = Esta vez no.
ending-normal =
    { $who ->
        [you] Hiciste la última jugada, así que ganas.
       *[other] { $name } hizo la última jugada, así que gana.
    }
ending-misere =
    { $who ->
        [you] Hiciste la última jugada, así que pierdes.
       *[other] { $name } hizo la última jugada, así que pierde.
    }

## The board

target-winning = { $target }, jugada ganadora
board = Tablero
    .keys = Las flechas recorren el tablero, y Enter hace la jugada.
parts = Partes
column-largest = máx.
bit-button = { $name }: { $digit }
heap-row =
    { $piece ->
        [token]
            { $size ->
                [one] Montón { $heap }, { $size } ficha
               *[other] Montón { $heap }, { $size } fichas
            }
        [candy]
            { $size ->
                [one] Montón { $heap }, { $size } caramelo
               *[other] Montón { $heap }, { $size } caramelos
            }
       *[stone]
            { $size ->
                [one] Montón { $heap }, { $size } piedra
               *[other] Montón { $heap }, { $size } piedras
            }
    }
column-downwards = La columna { $column }, de arriba abajo: { $digits }
heap-odd-bundles =
    { $count ->
        [0] Cada paquete tiene su gemelo.
       *[other] Sin gemelo: { $bundles }.
    }
after-your-move = Tras tu jugada
    .short = Después
picked-with-sum = { $name }: deja { $sum } bajo la raya
instruction-stones =
    { $piece ->
        [token] Elige una ficha para quitar esa y las siguientes.
        [candy] Elige un caramelo para comerte ese y los siguientes.
       *[stone] Elige una piedra para quitar esa y las siguientes.
    }
instruction-bar = Elige un montón y luego cuántas quitar.
choose-how-many = Elige cuántas quitar del montón { $heap }
stones-to-take = Piedras que quitas
one-more = Quitar más
one-fewer = Quitar menos

## Round the board

undo = Deshacer
redo = Rehacer
new-game = Otra partida
binary = Binario
goggles = Gafas
sight = Mostrar
    .stones = Solo piedras
hints = Pistas
show-me-why = Ver por qué
swap-who-starts = Cambiar quién empieza
let-it-choose = Dejar que elija
play-again = Jugar otra vez
retry-from-there = Repetir desde ahí
slip-found = *La victoria se escapó en la jugada { $number }.* Tu jugada: { $played }. La habrías conservado así: { $better }.
remedy-lesson = Aprende cómo: { $lesson }
remedy-hints = Ver por qué, con pistas
send-move = Enviar tu jugada

## The Play page

games = Juegos
share = Compartir
    .embed = Insertar esta partida en un artículo
setup = Ajustes
setup-opponent = Rival
    .beginner = Principiante
    .casual = Amateur
    .perfect = Nimatron (infalible)
    .human = Otra persona
setup-mode = La última jugada
    .normal = Gana
    .misere = Pierde (misère)
setup-starter = Quién empieza
setup-presets = Posición inicial
    .random = Al azar
    .note = El turno se asigna para que puedas ganar, salvo que elijas quién empieza.
setup-start = Empezar
setup-read =
    { $count ->
        [one] Es { $count } montón.
       *[other] Son { $count } montones.
    }
setup-too-long = Ese texto es demasiado largo para el tablero: el límite es de 8 KB. Analizar admite listas largas.
moves = Jugadas
    .number = N.º
    .sum = Suma nim
    .move = Jugada
    .played = { $name }: { $advice }
    .slip = *Dejó escapar la victoria.* La habría conservado así: { $advice }.
    .play-on = Seguir desde aquí
    .no-slip = Nadie dejó escapar la victoria.
    .review = Repasar con pistas
    .earlier = Ver jugadas anteriores
