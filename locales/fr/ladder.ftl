ladder = L’échelle
    .about = Bats Nimatron sans indices. Chaque partie offre un nouveau départ où tu peux gagner, et aucun niveau n’est verrouillé.
    .stars = Étoiles : { $stars } sur { $all }
ladder-play = Jouer au niveau { $number }
ladder-place = Niveau { $number } sur { $all }
ladder-all-levels = Les niveaux
ladder-next-level = Niveau suivant
ladder-new-start = Autre départ
ladder-choose = *Qui doit commencer ?*
    .you = Moi
    .computer = Nimatron
ladder-chose-wrong = *La victoire t’a échappé quand tu as choisi de commencer.* Aucun premier coup ne gagne ici : laisse Nimatron le jouer.
    .computer = *La victoire t’a échappé quand tu as laissé Nimatron commencer.* Le premier joueur avait un coup gagnant.
ladder-won = *Niveau { $number } réussi !*
    .perfectly = Tu as les trois étoiles.
    .with-help = Pour une étoile de plus, gagne avec un autre départ, sans « Binaire » et sans reprendre de coup.
    .after-tries = L’étoile du premier essai sera remise en jeu demain.

star-win = Victoire
star-no-help = Sans aide
star-first-try = Premier essai
star-earned = obtenue
star-not-earned = pas encore obtenue
stars-earned =
    { $count ->
        [one] { $count } étoile sur 3
       *[other] { $count } étoiles sur 3
    }
