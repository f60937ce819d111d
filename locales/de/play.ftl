takes-may-be-a-range = „{ $text }“ kann { $from } bis { $to } heißen oder nur { $from } und { $to }. Zähle alle Mengen auf, mit Leerzeichen getrennt.
chosen-rule = { $label }: { $value }.
## Settings that cannot be read

in-move = Zug { $number }: { $problem }
in-at = „at“ gibt an, wie viele Züge gezeigt werden. { $problem }
move-after-the-end = Der Zug { $notation } ist nicht erlaubt: Die Partie ist vorbei.
move-out-of-turn = Der Zug { $notation } ist nicht erlaubt: Der Computer ist dran.

## The game and how it stands

title-misere = { $game } (Misère)
title-before-rule = *{ $game }.*
rule-last-wins =
    { $piece ->
        [token] Wer den letzten Chip nimmt, gewinnt.
        [candy] Wer das letzte Bonbon nimmt, gewinnt.
        [edge] Wer die letzte Kante nimmt, gewinnt.
       *[stone] Wer den letzten Stein nimmt, gewinnt.
    }
rule-last-loses =
    { $piece ->
        [token] Wer den letzten Chip nimmt, verliert.
        [edge] Wer die letzte Kante nimmt, verliert.
       *[stone] Wer den letzten Stein nimmt, verliert.
    }
status-turn =
    { $who ->
        [you] Du bist dran
       *[other] { $name } ist dran
    }
status-won =
    { $who ->
        [you] Du gewinnst
       *[other] { $name } siegt
    }
status-no-game = Nichts zu nehmen

## Advice

advice-paused = Pause.
    .detail = „Vor“ zeigt, was { $name } danach gespielt hat.
advice-watch = Pass gut auf.
    .detail = { $name } hat hier einen Gewinnzug.
advice-good-start = Ein guter Start.
advice-well-played = Gut gespielt.
advice-no-reply = { $name } hat keinen Gewinnzug.
advice-lost-start = Mit diesem Start ist kein Sieg drin.
    .weak = Gegen perfektes Spiel ist mit diesem Start kein Sieg drin.
    .detail = Wer hier anfängt, kann den Sieg erzwingen.
advice-no-game = Hier gibt es nichts zu spielen.
    .detail = Bei diesem Start kann niemand ziehen.
advice-won = Gut gemacht!
advice-lost = Diesmal nicht.
ending-normal =
    { $who ->
        [you] Du hast den letzten Zug gemacht und damit gewonnen.
       *[other] { $name } hat den letzten Zug gemacht und damit gewonnen.
    }
ending-misere =
    { $who ->
        [you] Du hast den letzten Zug gemacht und damit verloren.
       *[other] { $name } hat den letzten Zug gemacht und damit verloren.
    }

## The board

target-winning = { $target }, Gewinnzug
board = Brett
    .keys = Mit den Pfeiltasten gehst du über das Brett, mit der Eingabetaste ziehst du.
parts = Teile
column-largest = max
bit-button = { $name }: { $digit }
heap-row =
    { $piece ->
        [token]
            { $size ->
                [one] Haufen { $heap }, { $size } Chip
               *[other] Haufen { $heap }, { $size } Chips
            }
        [candy]
            { $size ->
                [one] Haufen { $heap }, { $size } Bonbon
               *[other] Haufen { $heap }, { $size } Bonbons
            }
       *[stone]
            { $size ->
                [one] Haufen { $heap }, { $size } Stein
               *[other] Haufen { $heap }, { $size } Steine
            }
    }
column-downwards = Die { $column }-Spalte, von oben: { $digits }
heap-odd-bundles =
    { $count ->
        [0] Jedes Bündel hat einen Zwilling.
       *[other] Ohne Zwilling: { $bundles }.
    }
after-your-move = Nach dem Zug
    .short = Danach
picked-with-sum = { $name }, dann steht { $sum } unter dem Strich
instruction-stones =
    { $piece ->
        [token] Wähle einen Chip: Du nimmst ihn und alle dahinter.
        [candy] Wähle ein Bonbon: Du isst es und alle dahinter.
       *[stone] Wähle einen Stein: Du nimmst ihn und alle dahinter.
    }
instruction-bar = Wähle einen Haufen und dann, wie viele du nimmst.
choose-how-many = Wähle, wie viele du von Haufen { $heap } nimmst
stones-to-take = Wie viele Steine
one-more = Mehr nehmen
one-fewer = Weniger nehmen

## Round the board

undo = Zurück
redo = Vor
new-game = Neue Partie
binary = Binär
goggles = Brille
sight = Ansicht
    .stones = Nur Steine
hints = Tipps
show-me-why = Warum?
swap-who-starts = Rollen tauschen
let-it-choose = Ihn wählen lassen
play-again = Noch mal
retry-from-there = Zurück zum Fehler
slip-found = *In Zug { $number } hast du den Sieg verschenkt.* Dein Zug: { $played }. Richtig war: { $better }.
remedy-lesson = So geht’s: { $lesson }
remedy-hints = Mit Tipps ansehen
send-move = Zug senden

## The Play page

games = Spiele
share = Teilen
    .embed = Spiel in einen Beitrag einbetten
setup = Modus
setup-opponent = Gegner
    .beginner = Neuling
    .casual = Amateur
    .perfect = Nimatron (perfekt)
    .human = Ein Mensch
setup-mode = Der letzte Zug
    .normal = Gewinnt
    .misere = Verliert (Misère)
setup-starter = Wer fängt an?
setup-presets = Starten mit
    .random = Zufall
    .note = Damit kannst du immer gewinnen, sofern du nicht selbst wählst, wer anfängt.
setup-start = Start
setup-read =
    { $count ->
        [one] Das ist { $count } Haufen.
       *[other] Das sind { $count } Haufen.
    }
setup-too-long = Der Text ist zu lang fürs Brett: Die Grenze liegt bei 8 KB. Lange Listen passen in die Analyse.
moves = Züge
    .number = Nr.
    .sum = Nim-Summe
    .move = Zug
    .played = { $name }: { $advice }
    .slip = *Sieg verschenkt.* Richtig war: { $advice }.
    .play-on = Ab hier spielen
    .no-slip = Niemand hat einen Sieg verschenkt.
    .review = Mit Tipps durchgehen
    .earlier = Frühere Züge zeigen
