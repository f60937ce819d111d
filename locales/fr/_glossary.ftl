### The French translation is model-made, and not checked by native speakers.
###
### Address: “tu” for players and pupils, “vous” on the teacher’s and blogger’s pages. Errors that
### all of them may see are impersonal. A no-break space goes before : ; ? ! and inside « ».
### [one] covers 0 too, so wording that means “exactly one” uses [1].
###
### Nim = le Nim, le jeu de Nim; misère = misère; Wythoff’s game = jeu de Wythoff
### nim-sum = nim-somme (feminine; short for somme de Nim)
### XOR = XOR (ou exclusif); AND = ET; OR = OU; gate = porte
### heap = tas; stone = pierre; single stone = pierre isolée
### bundle = paquet; row = ligne
### column = colonne; the 4s column = la colonne des 4 (column-name holds the “des”)
### odd column = colonne impaire; leftmost = la plus à gauche
### safe position = position sûre; not safe = non sûre; trap = piège
### pair = paire; partner = partenaire; cancel = s’annuler; cross out = barrer
### take = prendre, une prise; move = coup (its name is an infinitive: prendre 2 dans A)
### a game played = partie; its rules = jeu; the other player = l’adversaire
### bit = bit; flip = inverser (a bit), retourner (a card); carry = retenue
### parity bit = bit de parité; check bit = bit de contrôle; half adder = demi-additionneur
### key = clé; one-time pad = masque jetable; spare disk = disque de secours
### Grundy value = valeur (de Grundy); mex = mex; remainder = reste; cap = plafond
### ring = anneau; vertex = sommet; edge = arête; part, piece = morceau; token = jeton; stack = pile
### ladder = l’échelle; level = niveau; daily five = les énigmes du jour; streak = série
### Learn = Cours; Practice = Exercices; hint = indice
### class set = questionnaire; worksheet = fiche; answer key = corrigé
### goggles = lunettes; twin = jumeau; glow = briller; go dim = s’éteindre; mend a pair = réparer
### the Fair = l’Expo; lamp = lampe; bonus = bonus; a level’s tip = astuce; retry = reprendre, une reprise
### assignment = devoir; item = élément; hand out = distribuer; hand in = rendre; result = bilan
### markbook = carnet de notes; NOT = NON; truth table = table de vérité
