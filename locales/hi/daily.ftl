
daily-question = जो आखिरी कंकड़ उठाए, जीत उसकी। *जीत की इकलौती चाल ढूँढिए।* मौका एक ही है।
    .misere = इस बार *जो आखिरी कंकड़ उठाए, हार उसकी।* जीत की इकलौती चाल ढूँढिए।
daily-right = *सही:* { $winning }।
daily-wrong = *इस बार नहीं।* आपकी चाल: { $played }। सही चाल: { $winning }।
daily-leaves-twins = इससे { $size }-{ $size } के दो ढेर बचते हैं, तो हर चाल की नकल की जा सकती है।
    .all = इससे हर ढेर का एक जुड़वाँ रहता है, तो हर चाल की नकल की जा सकती है।
daily-leaves-singles =
    { $count ->
        [one] इससे { $count } कंकड़ बचता है, जो सामने वाले को उठाना ही पड़ेगा।
       *[other] इससे { $count } अकेले कंकड़ बचते हैं। यह संख्या विषम है, इसलिए आखिरी सामने वाले को मिलेगा।
    }
daily-leaves-pairs = इससे कॉलमों के हर 1 को साथी मिल जाता है, और { $equation } होता है।
daily-see-result = नतीजा देखें
daily-mark = पहेली { $number }
    .right = पहेली { $number }: सही
    .wrong = पहेली { $number }: गलत

daily-score = { $all } में से { $score } सही
daily-streak = रोज़ का सिलसिला: { $streak } दिन
daily-tomorrow = आधी रात को पाँच नए सवाल आएँगे। सिलसिला बनाए रखने के लिए सबके उत्तर दीजिए, चाहे सही हों या गलत।
daily-late = अपने दिन के बाद खेले गए सवाल सिलसिले में नहीं गिने जाते।
daily-early = अपने दिन से पहले खेले गए सवाल सिलसिले में नहीं गिने जाते।
    .replay = सिलसिले के लिए फिर खेलें
daily-go-to-today = आज के पाँच खोलें
daily-finish-yesterday = कल के पाँच पूरे करें
daily-share = Nimsum रोज़ के पाँच, { $date }
    .score = { $marks } ({ $all } में से { $score })
    .button = नतीजा शेयर करें
