window-title = { $page } · Nimsum
pages = Seiten
page-play = Spielen
page-ladder = Leiter
page-daily = Täglich
page-learn = Lernen
page-practice = Üben
page-assignment = Auftrag
page-teach = Unterricht
page-analyze = Analyse
page-embed = Einbetten
page-figure = Grafik
menu = Menü
sound = Ton
full-screen = Vollbild
leave-full-screen = Vollbild beenden
theme = Design
theme-auto = Auto
theme-light = Hell
theme-dark = Dunkel
language = Sprache
    .model-made = Die Übersetzungen stammen von einem KI-Modell und sind nicht muttersprachlich geprüft.
    .failed = Die Sprache ließ sich nicht laden. Prüf deine Verbindung und lade die Seite neu.
way-to-ladder = Nimatron ohne Tipps schlagen
way-to-daily = Fünf für heute
    .fresh = Fünf Rätsel, je ein Versuch.
    .done = Fertig: { $done } von { $all }.
    .streak =
        { $streak ->
            [one] Serie: { $streak } Tag.
           *[other] Serie: { $streak } Tage.
        }
way-to-course = Das Geheimnis lernen
    .about = Sieben kurze Lektionen, von Paaren bis XOR.
part-loading = Wird geladen …
part-failed = Das ließ sich nicht laden. Prüf deine Verbindung und versuch es noch mal, oder lade die Seite neu.

bad-link = Mit diesem Link stimmt etwas nicht
    .correct = „{ $field }“ korrigieren oder leeren
    .retry = Noch mal
    .leave = Standardspiel spielen

back = Zurück
next = Weiter
done = Fertig
close = Schließen
step-of = { $step } von { $count }
copy = Kopieren
copy-link = Link kopieren
copied = Kopiert.
clipboard-blocked = Die Zwischenablage ist gesperrt. Bitte den Text markieren und kopieren.

progress = Fortschritt
    .steps = Schritte geschafft: { $done } von { $all }
    .stars = Sterne auf der Leiter: { $stars }
    .about = Er liegt nur in diesem Browser oder, wenn du Nimsum vom Home-Bildschirm geöffnet hast, in dieser App, und Browser können ihn löschen. Speichere ihn als Datei, um ihn zu behalten oder mitzunehmen.
progress-not-kept = Der Speicher dieses Browsers ist voll oder gesperrt. Dein Fortschritt bleibt nur, bis du die Seite schließt. Im Menü kannst du ihn unter „Fortschritt“ als Datei speichern.

worksheet-print = Drucken

qr = QR-Code
    .named = QR-Code: { $title }
qr-this-page = QR-Code für diese Seite
qr-too-long = Dieser Link ist zu lang für einen QR-Code. Bitte stattdessen kopieren.
reach-this-computer = Diese Adresse funktioniert nur auf diesem Computer, andere können sie nicht öffnen. Dafür muss Nimsum erst auf einer Website liegen.
reach-this-network = Diese Adresse funktioniert nur in diesem Netzwerk. Die anderen Geräte müssen damit verbunden sein.
