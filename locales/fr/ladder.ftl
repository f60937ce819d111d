ladder = L’Expo
    .about = Nous sommes en 1940, et une machine bat tous ceux qui la défient. Aucun niveau n’est verrouillé.
    .stars = Étoiles : { $stars } sur { $all }
ladder-play = Jouer au { $number } : { $title }
    .scene = À suivre : { $title }
ladder-numbered = { $number } · { $title }
ladder-place = Niveau { $number } sur { $all }
ladder-all-levels = Les niveaux
ladder-next-level = Niveau suivant
ladder-new-start = Autre départ
    .warning = Cette partie était ton premier essai. Si tu l’abandonnes, cette étoile attendra demain.
ladder-tip = Astuce
ladder-map = Plan
ladder-skip-scene = Passer
ladder-how-to-see = Comment ça marche ?
ladder-glow-misleads = *Ne te fie plus à ce qui brille.* La dernière pierre fait perdre, alors compte les pierres isolées.
ladder-back-to-level = Retour au niveau { $number }
ladder-send = Envoyer cette partie
    .words = J’ai battu Nimatron au niveau { $number }. Et toi, avec le même départ ?
ladder-take-up = Quitter cette partie pour celle du lien
    .after = Jouer la partie du lien
ladder-not-a-deal = Ce niveau ne propose jamais ce départ.
ladder-choose = Qui doit commencer ?
    .you = Moi
    .computer = Nimatron
ladder-chose-wrong = *La victoire t’a échappé quand tu as choisi de commencer.* Aucun premier coup ne gagne ici : laisse Nimatron le jouer.
    .computer = *La victoire t’a échappé quand tu as laissé Nimatron commencer.* Le premier joueur avait un coup gagnant.
ladder-won = Niveau { $number } réussi !
    .perfectly = Tu as les trois étoiles.
    .with-help = Pour une étoile de plus, gagne avec un autre départ, sans reprendre de coup.
    .after-tries = L’étoile du premier essai sera remise en jeu demain.

star-win = Victoire
star-no-help = Sans reprise
star-first-try = Premier essai
star-earned = obtenue
star-not-earned = pas encore obtenue
stars-earned =
    { $count ->
        [one] { $count } étoile sur 3
       *[other] { $count } étoiles sur 3
    }
