nimatron-copied =
    .a = Du machst mich nach? Wie schmeichelhaft.
    .b = Nachahmung. Wie überaus menschlich.
    .c = Mit Verlaub, das war mein Zug.
    .d = Ein Echo! Ist die Halle so leer?

nimatron-twins =
    .a = Zwillinge. Die verwechsle ich immer.
    .b = Wie ordentlich. Alles paarweise.
    .c = Immer zu zweit, wie auf der Arche.
    .d = Ein Spiegel. Ich sehe blendend aus.

nimatron-cleared =
    .a = Ein ganzer Haufen! Er war frisch poliert.
    .b = Weg. Die Reihe spart mir Strom.
    .c = Du lässt dem Personal ja nichts übrig.
    .d = Eine Reihe weniger zu zählen. Danke.
    .e = Dort ist dann wohl Feierabend.

nimatron-one =
    .a = Nur einen? Wie bescheiden.
    .b = Einer. Ich versuche, Schritt zu halten.
    .c = Ein Häppchen. Wartest du auf den Nachtisch?
    .d = Eine Lampe. Das E-Werk dankt.
    .e = Wir sind wohl vorsichtig, wie?

nimatron-bold =
    .a = So viele! Denk an meine Sicherungen.
    .b = Kühn. Mein Zeiger hat gezuckt.
    .c = Lass den anderen Gästen auch etwas.
    .d = Mit vollen Händen! Kein Frühstück gehabt?

nimatron-several =
    .a = Zwei Hände? Mir hat man nur eine montiert.
    .b = Von mehreren Haufen! Ist das gestattet?
    .c = Ein Zug an mehreren Stellen. Wie modern.

nimatron-ring =
    .a = Du hast meinen schönen Ring verbeult.
    .b = Immer im Kreis. Mir wird schwindlig.
    .c = Noch eine Lücke. Er war so schön rund.

nimatron-cut =
    .a = Schnipp. Hoffentlich war das nicht mein Draht.
    .b = Vorsicht! Manche stehen unter Strom.
    .c = Ah, jemand vom Elektrofach.

nimatron-placed =
    .a = Wir bauen? Fleiß imponiert mir.
    .b = Gewiss ein vortrefflicher Platz dafür.
    .c = Stein auf Stein, wie dieser Pavillon.

nimatron-plain =
    .a = Notiert, in dreifacher Ausfertigung.
    .b = Klick, surr. Ja, verstehe.
    .c = Interessant. Für ein Säugetier.
    .d = Den Zug habe ich schon gesehen. Oft.
    .e = Meine Relais nehmen es zur Kenntnis.
    .f = Hm. Ich heize kurz eine Röhre vor.
    .g = Eine achtbare Wahl.
    .h = Ordnungsgemäß gezählt.

nimatron-ahead =
    .a = Oh, danke. Das wäre nicht nötig gewesen.
    .b = Ich sehe einen Weg. Sehr deutlich sogar.
    .c = Ein Geschenk? Ich habe nicht Geburtstag.
    .d = Meine Lampen strahlen gleich heller.
    .e = Möchtest du „Zurück“ drücken? Ich sehe weg.

nimatron-behind =
    .a = Wer hat dir das beigebracht?
    .b = Ist es hier warm, oder sind das meine Spulen?
    .c = Dieser Zug behagt mir ganz und gar nicht.
    .d = Hast du etwa meinen Schaltplan gelesen?
    .e = Oje. Ich meine: wie erwartet.

nimatron-lost-fast =
    .a = Schon? Ich war noch gar nicht warm.
    .b = Ein Zug! Ich habe nur kurz geblinkt.
    .c = Das war kurz. Beehre mich bald wieder.

nimatron-lost-misere =
    .a = Der letzte ist meiner. Wie peinlich.
    .b = Du lässt mir den Krümel. Nicht nett.
    .c = Ich muss ihn nehmen? Wer erfindet so etwas?

nimatron-lost =
    .a = Meine Relais! Man hole den Ingenieur.
    .b = Geschlagen, nach allen Regeln der Kunst.
    .c = Ich verlange Revanche.
    .d = Ein Wackelkontakt. Ganz bestimmt.
    .e = Gut gespielt. Ich drucke das ungern.
    .f = Ich wiege eine Tonne und spüre jedes Pfund.
    .g = Bitte kein Wort an die Presse.
    .h = Ich gehe mich ölen. Bis gleich.
    .i = Unmöglich. Und doch geschehen.
    .j = Du gewinnst. Ich bin auch nur ein Automat.
    .k = Ich würde mich verneigen, bin aber starr.
    .l = War das Rauch? Einerlei. Bravo.

nimatron-won-misere =
    .a = Der letzte ist für dich. Ich bestehe darauf.
    .b = Nach dir. Bis ganz zum Schluss.
    .c = Greif zu. Ablehnen wäre unhöflich.

nimatron-won-early =
    .a = Ich wusste es seit deinem ersten Zug.
    .b = Es war früh vorbei. Ich war nur höflich.
    .c = Diese Eröffnung! Fast hätte ich gesummt.

nimatron-won =
    .a = Schöne Partie. Besonders für mich.
    .b = Die geht an mich. Noch eine?
    .c = Nicht übel, für einen Menschen.
    .d = Der Nächste, bitte. Oder wieder du.
    .e = Ich gäbe dir die Hand, aber meine glüht.
    .f = Ein Strich mehr auf meiner langen Liste.
    .g = Gräm dich nicht. Dafür wurde ich gebaut.
    .h = So knapp! Ich habe nachgezählt.
    .i = Lampen lügen nicht.
    .j = Kopf hoch. Tausende waren schlechter.
    .k = Nimatron dankt für deinen Besuch.
    .l = Es war mir ein Vergnügen, laut Schaltplan.
