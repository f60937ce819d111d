window-title = { $page } · Nimsum
pages = Pages
page-play = Jouer
page-ladder = Échelle
page-daily = Énigmes
page-learn = Cours
page-practice = Exercices
page-assignment = Devoir
page-teach = Enseigner
page-analyze = Analyser
page-embed = Intégrer
page-figure = Figure
menu = Menu
sound = Son
full-screen = Plein écran
leave-full-screen = Quitter le plein écran
theme = Thème
theme-auto = Auto
theme-light = Clair
theme-dark = Sombre
language = Langue
    .model-made = Les traductions sont faites par un modèle d’IA et n’ont pas été vérifiées par des locuteurs natifs.
    .failed = Impossible de charger cette langue. Vérifie ta connexion, puis recharge la page.
way-to-ladder = Battre Nimatron sans indices
way-to-daily = Énigmes du jour
    .fresh = Cinq énigmes, un essai pour chacune.
    .done = Faites : { $done } sur { $all }.
    .streak =
        { $streak ->
            [one] Série : { $streak } jour.
           *[other] Série : { $streak } jours.
        }
way-to-course = Apprendre le secret
    .about = Sept courtes leçons, des paires au XOR.
part-loading = Chargement…
part-failed = Le chargement a échoué. Vérifie ta connexion et réessaie, ou recharge la page.

bad-link = Ce lien a un problème
    .correct = Corrige « { $field } », ou efface-le
    .retry = Réessayer
    .leave = Jouer au jeu classique

back = Retour
next = Suivant
done = Terminé
close = Fermer
step-of = { $step } sur { $count }
copy = Copier
copy-link = Copier le lien
copied = Copié.
clipboard-blocked = Le presse-papiers est bloqué. Il faut sélectionner le texte, puis le copier.

progress = Progression
    .steps = Étapes terminées : { $done } sur { $all }
    .stars = Étoiles sur l’échelle : { $stars }
    .about = Elle n’est gardée que dans ce navigateur, ou dans cette appli si tu as ouvert Nimsum depuis l’écran d’accueil, et le navigateur peut l’effacer. Enregistre-la dans un fichier pour la conserver ou l’emporter ailleurs.
progress-not-kept = Le stockage de ce navigateur est plein ou bloqué : ta progression disparaîtra à la fermeture de la page. Pour l’enregistrer dans un fichier, choisis « Progression » dans le menu.

worksheet-print = Imprimer

qr = Code QR
    .named = Code QR : { $title }
qr-this-page = Code QR de cette page
qr-too-long = Ce lien est trop long pour un code QR. Il faut le copier.
reach-this-computer = Cette adresse ne fonctionne que sur cet ordinateur : personne d’autre ne peut l’ouvrir. Il faut d’abord mettre Nimsum sur un site web.
reach-this-network = Cette adresse ne fonctionne que sur ce réseau. Les autres appareils doivent y être connectés.
