ladder = मेला
    .about = साल 1940 है, और एक मशीन हर आने वाले को हरा रही है। सारे लेवल खुले हैं।
    .stars = सितारे: { $all } में से { $stars }
ladder-play = लेवल { $number } खेलें: { $title }
    .scene = आगे: { $title }
ladder-numbered = { $number } · { $title }
ladder-place = लेवल { $number }/{ $all }
ladder-all-levels = सभी लेवल
ladder-next-level = अगला लेवल
ladder-new-start = नई शुरुआत
    .warning = यह बाज़ी आपकी पहली कोशिश थी। इसे छोड़ने पर वह सितारा कल ही मिल सकेगा।
ladder-tip = सलाह
ladder-map = नक्शा
ladder-skip-scene = छोड़ें
ladder-how-to-see = यह कैसे काम करता है?
ladder-glow-misleads = *अब चमक पर भरोसा मत कीजिए।* आखिरी कंकड़ उठाने वाला हारता है, इसलिए अकेले कंकड़ गिनिए।
ladder-back-to-level = लेवल { $number } पर लौटें
ladder-send = यह बाज़ी भेजें
    .words = मैंने लेवल { $number } पर निमाट्रॉन को हराया। उसी शुरुआत से आप भी हराकर दिखाइए!
ladder-take-up = यह बाज़ी छोड़कर लिंक वाली खेलें
    .after = लिंक वाली बाज़ी खेलें
ladder-not-a-deal = इस लेवल में वह शुरुआत कभी नहीं मिलती।
ladder-choose = कौन शुरू करे?
    .you = पहले मैं
    .computer = पहले निमाट्रॉन
ladder-chose-wrong = *खुद शुरू करने के फ़ैसले से जीत हाथ से निकली।* वहाँ कोई पहली चाल नहीं जिताती, इसलिए निमाट्रॉन को चलने दीजिए।
    .computer = *निमाट्रॉन को शुरू करने देने से जीत हाथ से निकली।* पहले खिलाड़ी के पास जीत की चाल थी।
ladder-won = लेवल { $number } जीत लिया!
    .perfectly = तीनों सितारे आपके।
    .with-help = एक और सितारे के लिए नई शुरुआत से जीतिए, बिना चाल वापस लिए।
    .after-tries = पहली कोशिश वाला सितारा कल फिर मिल सकता है।

star-win = जीत
star-no-help = बिना चाल लौटाए
star-first-try = पहली कोशिश
star-earned = मिल गया
star-not-earned = अभी नहीं मिला
stars-earned =
    { $count ->
        [one] 3 में से { $count } सितारा
       *[other] 3 में से { $count } सितारे
    }
