### German terms. The translation is model-made, and not checked by native speakers.
###
### Address: „du“ for players, pupils and bloggers; „Sie“ on the teacher's pages; „ihr“ where the
### teacher speaks to the class. Nimatron is „er“ (der Automat), with no article.
###
### Nim = Nim; nim-sum = Nim-Summe; misère = Misère; game = Spiel, one played = Partie
### heap = Haufen; stone = Stein; single = Einzelstein; bundle = Bündel
### take = nehmen; move = Zug, named in the infinitive („2 von A nehmen“); winning move = Gewinnzug
### position = Stellung; safe position = sichere Stellung; trap = Falle; mirror = spiegeln
### the other player = dein Gegenüber; hint = Tipp; solver = das Programm
### binary = binär; bit = Bit; 1s, 0s = Einsen, Nullen; carry = Übertrag
### column = Spalte („4er-Spalte“, „Spalten der 4er und 1er“); odd column = ungerade Spalte
### row = Zeile (of bits, in a table), Reihe (of stones, cards or lamps)
### number of (a count) = Anzahl; pair = Paar; cancel = sich aufheben; cross out = streichen; left over = übrig
### flip = kippen (a bit), umdrehen (a card)
### XOR = XOR, exklusives Oder; AND = UND; OR = ODER; gate = Gatter; half adder = Halbaddierer
### parity bit = Paritätsbit; check bit = Prüfbit; place = Platz
### key = Schlüssel; hide = verstecken; noise = Rauschen; disk = Platte; spare = Reserve
### Grundy value = Wert (Grundy-Wert); mex = der Mex; Satz von Sprague-Grundy
### Wythoff's game = Wythoffs Spiel; queen = Dame; cap = Limit; remainder = Rest
### arc = Bogen; vertex = Knoten; edge = Kante; piece = Teil
### token = Chip; stack = Stapel; candy = das Bonbon
### ladder = Leiter; level = Stufe; daily five = Fünf am Tag; streak = Serie
### lesson = Lektion; skill = Thema; question = Aufgabe; class set = Aufgabenset; answer key = Lösungen
### goggles = Brille; twin = Zwilling; glow = leuchten; go dim = verblassen; break, mend a pair = trennen, flicken
### the Fair = die Weltausstellung; map = Plan; lamp = Lampe; bonus = Bonus; a level's tip = Rat; retry = Zurückgehen
### assignment = Auftrag; item = Teil; hand out = verteilen; hand in = abgeben
### markbook = Notenbuch; NOT = NICHT; truth table = Wahrheitstabelle
