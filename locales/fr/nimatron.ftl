nimatron-copied =
    .a = Tu me copies ? Je suis flatté.
    .b = L’imitation. Comme c’est humain.
    .c = Il me semble que ce coup était de moi.
    .d = Un écho ! La salle est donc si vide ?

nimatron-twins =
    .a = Des jumeaux. Je les confonds toujours.
    .b = Quel ordre. Tout va par paires.
    .c = Deux par deux, comme dans l’arche.
    .d = Un miroir. J’y ai fière allure.

nimatron-cleared =
    .a = Tout un tas ! Je venais de l’astiquer.
    .b = Envolé. Autant de courant économisé.
    .c = Tu ne laisses rien pour les ouvreuses.
    .d = Une ligne de moins à compter. Merci.
    .e = Extinction des feux, donc.

nimatron-one =
    .a = Une seule ? Quelle délicatesse.
    .b = Une. Je vais tâcher de suivre.
    .c = Tu picores. On se réserve pour le dessert ?
    .d = Une lampe. Mon compteur te remercie.
    .e = On marche sur des œufs, n’est-ce pas ?

nimatron-bold =
    .a = Tout ça ! Gare à mes fusibles.
    .b = Audacieux. Mon aiguille a bondi.
    .c = Laisses-en pour les autres visiteurs.
    .d = À pleines mains ! Tu n’as pas déjeuné ?

nimatron-several =
    .a = Deux mains ? On ne m’en a monté qu’une.
    .b = Dans plusieurs tas ! C’est permis, ça ?
    .c = Un coup sur plusieurs fronts. Très moderne.

nimatron-ring =
    .a = Tu as cabossé mon bel anneau.
    .b = Et ça tourne. J’en ai le vertige.
    .c = Encore un trou. C’était un cercle parfait.

nimatron-cut =
    .a = Clac. J’espère que ce fil n’était pas à moi.
    .b = Attention ! Certains sont sous tension.
    .c = On s’y connaît en électricité, je vois.

nimatron-placed =
    .a = On bâtit ? J’admire le goût de l’effort.
    .b = Un excellent emplacement, sans doute.
    .c = Brique par brique, comme ce pavillon.

nimatron-plain =
    .a = Noté, en trois exemplaires.
    .b = Clic, vrrr. Oui, je vois.
    .c = Intéressant. Pour un mammifère.
    .d = J’ai déjà vu ce coup. Souvent.
    .e = Mes relais en prennent bonne note.
    .f = Hum. Le temps de chauffer un tube.
    .g = Un choix honorable.
    .h = Dûment compté.

nimatron-ahead =
    .a = Oh, merci. Il ne fallait pas.
    .b = Je vois un chemin. Je le vois très bien.
    .c = Un cadeau ? Ce n’est pas mon anniversaire.
    .d = Mes lampes brillent soudain un peu plus.
    .e = Tu veux annuler ? Je ne regarde pas.

nimatron-behind =
    .a = Qui t’a appris ça ?
    .b = Il fait chaud, ou ce sont mes bobines ?
    .c = Ce coup ne me plaît pas du tout.
    .d = Aurais-tu lu mon plan de câblage ?
    .e = Aïe. Je veux dire : comme prévu.

nimatron-lost-fast =
    .a = Déjà ? Je n’avais pas fini de chauffer.
    .b = Un seul coup ! J’ai à peine clignoté.
    .c = Ce fut bref. Au plaisir de te revoir.

nimatron-lost-misere =
    .a = La dernière est pour moi. Quelle honte.
    .b = Tu me laisses la miette. C’est mesquin.
    .c = Je dois la prendre ? Qui a fait ces règles ?

nimatron-lost =
    .a = Mes relais ! Qu’on appelle l’ingénieur.
    .b = Battu, et à la loyale.
    .c = J’exige une revanche.
    .d = Un faux contact. Forcément.
    .e = Bien joué. Il m’en coûte de l’imprimer.
    .f = Je pèse une tonne, et je sens chaque kilo.
    .g = Pas un mot aux journaux, je te prie.
    .h = Une goutte d’huile, et je reviens.
    .i = Impossible. Et pourtant.
    .j = Tu gagnes. Je ne suis qu’une machine.
    .k = Je m’inclinerais, si j’avais des charnières.
    .l = C’était de la fumée ? Passons. Bravo.

nimatron-won-misere =
    .a = La dernière est pour toi. J’insiste.
    .b = Après toi. Jusqu’au bout.
    .c = Finis donc. Ce serait impoli d’en laisser.

nimatron-won-early =
    .a = Je le sais depuis ton premier coup.
    .b = C’était vite plié. Je restais poli.
    .c = Cette ouverture ! J’ai failli fredonner.

nimatron-won =
    .a = Belle partie. Surtout pour moi.
    .b = Celle-ci est à moi. Une autre ?
    .c = Pas mal, pour un être humain.
    .d = Au suivant, je vous prie. Ou encore toi.
    .e = Je te serrerais la main, mais je brûle.
    .f = Une de plus à mon palmarès. Il est long.
    .g = Ne t’en fais pas. On m’a construit pour ça.
    .h = Il s’en est fallu de peu ! J’ai compté.
    .i = Les lampes ne mentent jamais.
    .j = Courage. Des milliers ont fait pire.
    .k = Merci d’avoir choisi Nimatron.
    .l = J’ai aimé, autant que mes fils le permettent.
