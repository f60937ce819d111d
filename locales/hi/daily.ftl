daily-question = जो आखिरी कंकड़ उठाए, जीत उसकी। *जीत की इकलौती चाल ढूँढिए।* मौका एक ही है।
    .misere = इस बार *जो आखिरी कंकड़ उठाए, हार उसकी।* जीत की इकलौती चाल ढूँढिए।
daily-see-result = नतीजा देखें
daily-mark = पहेली { $number }
    .right = पहेली { $number }: सही
    .wrong = पहेली { $number }: गलत

daily-streak = रोज़ का सिलसिला: { $streak } दिन
daily-late = अपने दिन के बाद खेले गए सवाल सिलसिले में नहीं गिने जाते।
daily-early = अपने दिन से पहले खेले गए सवाल सिलसिले में नहीं गिने जाते।
    .replay = सिलसिले के लिए फिर खेलें
daily-go-to-today = आज के पाँच खोलें
daily-finish-yesterday = कल के पाँच पूरे करें
daily-share = Nimsum रोज़ के पाँच, { $date }
    .score = { $marks } ({ $all } में से { $score })
    .button = नतीजा शेयर करें
